// Linux shows every user's command lines to all, so a browser there is not started with the control key.
// It gets one that is good only on connections which the server's own user has made, on this computer.
import { createHmac } from 'node:crypto';
import { readFile } from 'node:fs/promises';
import type { IncomingMessage } from 'node:http';
import type { Socket } from 'node:net';
import { isFromThisComputer } from '../addresses.ts';

const TABLES = ['/proc/net/tcp', '/proc/net/tcp6'];
const ESTABLISHED = '01';
/** How each loopback address ends in those tables. */
const LOOPBACKS: Partial<Record<string, string>> = {
  '127.0.0.1': '0100007F',
  '::ffff:127.0.0.1': '0100007F',
  '::1': '01000000',
};

export const ownUsersKey = (key: string): string =>
  createHmac('sha256', key).update('own user').digest('hex').slice(0, 32);

/** A tunnel or a proxy may run as this user too, so what passed one does not count. */
export const isFromOwnUser = async (request: IncomingMessage): Promise<boolean> =>
  isFromThisComputer(request) && (await userBehind(request.socket)) === String(process.getuid?.());

/** The number of the user who holds the other end of a loopback connection. */
async function userBehind(socket: Socket): Promise<string | undefined> {
  const { remoteAddress = '', localAddress, remotePort = 0, localPort = 0 } = socket;
  const address = LOOPBACKS[remoteAddress];
  if (!address || localAddress !== remoteAddress) return undefined;
  const end = (port: number) => `${address}:${port.toString(16).toUpperCase().padStart(4, '0')}`;
  const tables = await Promise.all(TABLES.map((path) => readFile(path, 'utf8').catch(() => '')));
  const row = `${end(remotePort)} \\w*${end(localPort)} ${ESTABLISHED} \\S+ \\S+ \\S+ +(\\d+) `;
  return new RegExp(row).exec(tables.join(''))?.[1];
}
