import { once } from 'node:events';
import { type AddressInfo, createServer, type Server } from 'node:net';
import { causeOf, codeOf, SetupError } from './setup-error.ts';

/** Room for a hall full of phones to reconnect at once. */
const BACKLOG = 4096;
/** Those after a busy port are tried in order, since a browser keeps its rooms by address. */
const NEXT_PORTS = 20;
/** Windows sets whole ranges aside, and refuses them as forbidden. */
const TAKEN: readonly unknown[] = ['EADDRINUSE', 'EACCES'];

export interface ListenOptions {
  readonly port: number;
  /** If the port is busy, take another. */
  readonly anyPort?: boolean | undefined;
  /** By default, every interface. */
  readonly host?: string | undefined;
}

/** Starts listening and returns the port, which the system picks if `port` is 0. */
export async function listen(server: Server, options: ListenOptions): Promise<number> {
  const { port, host, anyPort } = options;
  try {
    return await (anyPort ? bindAny(server, port, host) : bind(server, port, host));
  } catch (error) {
    throw new SetupError(explain(error, port, host));
  }
}

async function bind(server: Server, port: number, host?: string): Promise<number> {
  await once(server.listen({ port, host, backlog: BACKLOG }), 'listening');
  return (server.address() as AddressInfo).port;
}

async function bindAny(server: Server, first: number, host?: string): Promise<number> {
  for (let port = first; port <= first + NEXT_PORTS; port++) {
    try {
      if (host === undefined) await tryLoopback(port);
      return await bind(server, port, host);
    } catch (error) {
      if (!TAKEN.includes(codeOf(error))) throw error;
    }
  }
  return bind(server, 0, host);
}

/** macOS and Windows would share a port with a program that has it on loopback, and "localhost" would be that. */
async function tryLoopback(port: number): Promise<void> {
  for (const host of ['127.0.0.1', '::1']) {
    const trial = createServer((socket) => socket.destroy());
    try {
      await bind(trial, port, host);
      await once(trial.close(), 'close');
    } catch (error) {
      if (TAKEN.includes(codeOf(error))) throw error;
    }
  }
}

function explain(error: unknown, port: number, host?: string): string {
  switch (codeOf(error)) {
    case 'EADDRINUSE':
      return `Port ${port} is already in use. Choose another with --port.`;
    case 'EACCES':
      return `This user may not listen on port ${port}. Choose another with --port.`;
    case 'EADDRNOTAVAIL':
    case 'ENOTFOUND':
    case 'EAI_AGAIN':
      return `"${host}" is not an address of this machine. Check --host, or leave it out.`;
    default:
      return `Cannot listen on port ${port}: ${causeOf(error)}.`;
  }
}
