import { once } from 'node:events';
import type { Server } from 'node:http';
import type { AddressInfo } from 'node:net';
import { causeOf, codeOf, SetupError } from './setup-error.ts';

/** Room for a hall full of phones to reconnect at once. */
const BACKLOG = 4096;

/** Starts listening and returns the port, which the system picks if `port` is 0. */
export async function listen(server: Server, port: number, host?: string): Promise<number> {
  try {
    await once(server.listen({ port, host, backlog: BACKLOG }), 'listening');
    return (server.address() as AddressInfo).port;
  } catch (error) {
    throw new SetupError(explain(error, port, host));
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
