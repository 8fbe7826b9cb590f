import { once } from 'node:events';
import { type IncomingMessage, request } from 'node:http';
import { text } from 'node:stream/consumers';
import { randomKey } from '@beetle/client';
import { io, type Socket } from 'socket.io-client';

/** The server must trust one proxy. Each number is a network of its own, from the range kept for documents. */
const headersOf = (network: number) => ({
  'x-forwarded-for': `2001:db8:${network.toString(16)}::1`,
});

/** Resolves with a request's status, and its body if it was a POST. */
export async function call(url: string, network: number, body?: unknown) {
  const headers = { ...headersOf(network), 'accept-encoding': 'gzip', accept: 'text/html' };
  const asking = request(url, { method: body ? 'POST' : 'GET', headers });
  const [response] = (await once(asking.end(JSON.stringify(body)), 'response')) as [
    IncomingMessage,
  ];
  if (body) return { status: response.statusCode ?? 0, text: await text(response) };
  await once(response.resume(), 'end');
  return { status: response.statusCode ?? 0, text: '' };
}

/** A host's socket that keeps nothing but the answers that it is owed. */
export class Host {
  readonly #socket: Socket;
  readonly #owed = new Map<string, (code: string) => void>();

  static async open(base: string, network: number, options: object): Promise<Host> {
    const token = randomKey();
    const created = await call(`${base}api/rooms`, network, { token, ...options });
    if (created.status !== 201) throw new Error(created.text);
    return new Host(base, network, { v: 1, room: JSON.parse(created.text).code, token });
  }

  private constructor(base: string, network: number, auth: object) {
    const own = { transports: ['websocket'], forceNew: true, reconnection: false };
    this.#socket = io(base, { ...own, auth, extraHeaders: headersOf(network) })
      .on('reply', ({ id, code = 'ok' }) => this.#owed.get(id)?.(code))
      .on('commits', (commits: { ids: string[] }[]) => {
        for (const id of commits.flatMap(({ ids }) => ids)) this.#owed.get(id)?.('ok');
      });
    for (const ending of ['disconnect', 'connect_error']) {
      this.#socket.on(ending, () => {
        for (const answer of this.#owed.values()) answer('dropped');
      });
    }
  }

  /** Resolves with `ok`, a refusal's code, or `dropped`. */
  ask(command: object): Promise<string> {
    if (!this.#socket.active) return Promise.resolve('dropped');
    const id = randomKey().padEnd(32, 'x');
    this.#socket.emit('command', { ...command, id });
    return new Promise<string>((answer) => this.#owed.set(id, answer)).finally(() =>
      this.#owed.delete(id),
    );
  }

  async must(...commands: object[]): Promise<void> {
    for (const code of await Promise.all(commands.map((command) => this.ask(command)))) {
      if (code !== 'ok') throw new Error(`A room could not be set up: ${code}`);
    }
  }

  react(reaction: unknown): void {
    this.#socket.emit('react', reaction);
  }

  close(): void {
    this.#socket.close();
  }
}
