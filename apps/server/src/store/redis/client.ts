import { isIP } from 'node:net';
import { Redis, type RedisOptions } from 'ioredis';
import type { Logger } from 'pino';
import { causeOf, SetupError } from '../../setup-error.ts';

const COMMAND_TIMEOUT_MS = 3000;
const LONGEST_RECONNECT_MS = 500;

/** Nothing waits for Redis to return: a command fails at once, and the client sends it again. */
const OPTIONS = {
  lazyConnect: true,
  enableOfflineQueue: false,
  maxRetriesPerRequest: 0,
  autoResendUnfulfilledCommands: false,
  autoResubscribe: false,
  commandTimeout: COMMAND_TIMEOUT_MS,
  connectTimeout: COMMAND_TIMEOUT_MS,
  socketTimeout: 2 * COMMAND_TIMEOUT_MS,
  retryStrategy: (attempt: number) => Math.min(50 * attempt, LONGEST_RECONNECT_MS),
} satisfies RedisOptions;

interface Subscriber {
  message(text: string): void;
  /** The subscription has begun, or begun again. Whatever was published before is lost. */
  listening(): void;
}

/** One node's two connections to Redis: one for commands, and one that listens. */
export class RedisClient {
  readonly commands: Redis;
  readonly #listener: Redis;
  readonly #subscribers = new Map<string, Subscriber>();

  private constructor(url: string) {
    const options = { ...OPTIONS, ...serverNameOf(new URL(url)) };
    this.commands = new Redis(url, options);
    this.#listener = new Redis(url, options)
      .on('message', (channel, text) => this.#subscribers.get(channel)?.message(text))
      .on('ready', () => {
        for (const channel of this.#subscribers.keys()) this.#listenTo(channel);
      });
  }

  /** Rejects with a SetupError, which never holds the password, if Redis cannot be used. */
  static async open(url: string, log: Logger): Promise<RedisClient> {
    const client = new RedisClient(url);
    const connections = [client.commands, client.#listener];
    let failure: unknown;
    for (const connection of connections) {
      connection.on('error', (error) => {
        failure ??= error;
      });
    }
    try {
      await Promise.all(connections.map((connection) => connection.connect()));
      await client.ping();
      if (failure) throw failure;
    } catch (error) {
      client.close();
      throw new SetupError(
        `Cannot use Redis at ${new URL(url).host}: ${causeOf(failure ?? error)}`,
      );
    }
    client.#logOutages(log);
    return client;
  }

  /** How every name begins. Channels are shared by all of a server's databases, so it says which. */
  get prefix(): string {
    return `beetle:${this.commands.options.db ?? 0}:`;
  }

  /** A key or channel name. */
  nameOf(kind: string, room = ''): string {
    return `${this.prefix}${kind}:${room}`;
  }

  /** At most once: nobody hears of a failure. */
  publish(channel: string, text: string): void {
    this.commands.publish(channel, text).catch(mendedOnReconnect);
  }

  /** Returns a function that ends the subscription. A channel has one subscriber at a time. */
  subscribe(channel: string, subscriber: Subscriber): () => void {
    this.#subscribers.set(channel, subscriber);
    this.#listenTo(channel);
    return () => {
      if (this.#subscribers.get(channel) !== subscriber) return;
      this.#subscribers.delete(channel);
      this.#listener.unsubscribe(channel).catch(mendedOnReconnect);
    };
  }

  /** Subscribes and unsubscribes, giving Redis's answer to each. */
  trySubscribing(channel: string): Promise<unknown>[] {
    return [this.#listener.subscribe(channel), this.#listener.unsubscribe(channel)];
  }

  /** A connection that has silently died is found out only by asking it something. */
  async ping(): Promise<void> {
    await Promise.all([this.commands.ping(), this.#listener.ping()]);
  }

  close(): void {
    this.commands.disconnect();
    this.#listener.disconnect();
  }

  #listenTo(channel: string): void {
    const tell = () => this.#subscribers.get(channel)?.listening();
    this.#listener.subscribe(channel).then(tell, mendedOnReconnect);
  }

  #logOutages(log: Logger): void {
    this.commands.once('reconnecting', () => {
      log.error('Redis is unreachable');
      this.commands.once('ready', () => {
        log.info('Redis is back');
        this.#logOutages(log);
      });
    });
  }
}

/** Hosted services route by the name in the TLS handshake, and Node sends none unless told to. */
function serverNameOf({ protocol, hostname }: URL): Pick<RedisOptions, 'tls'> {
  const named = !isIP(hostname) && !hostname.startsWith('[');
  return protocol === 'rediss:' && named ? { tls: { servername: hostname } } : {};
}

/** For a failure that needs no handling, because the same thing is done again when Redis is back. */
export function mendedOnReconnect(): void {}
