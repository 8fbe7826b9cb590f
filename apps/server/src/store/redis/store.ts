import {
  type Appended,
  damagedLog,
  decodeEntry,
  decodeLine,
  type Entry,
  encodeEntry,
  PAGE_BYTES,
  type Store,
  type Watcher,
  type Write,
} from '@beetle/runtime';
import type { Redis, Result } from 'ioredis';
import { Expiry, type Reporter, type Retention } from '../expiry.ts';
import type { Listing, Place } from '../listing.ts';
import { mendedOnReconnect, type RedisClient } from './client.ts';
import { RedisDates } from './dates.ts';
import { newestIn } from './newest.ts';

/** Publishing is at most once, and nothing follows a win to show that it was missed. */
const HEAD_CHECK_MS = 2000;

/**
 * A log is a list, so its length is its head. The channel has the list's name. A key that is no list
 * is only a conflict here, so that it spoils no other room's write.
 */
const APPEND = `
  local stored = {}
  for i = 1, #KEYS - 1 do
    local log, seq, entry, date = KEYS[i + 1], ARGV[3 * i - 2], ARGV[3 * i - 1], ARGV[3 * i]
    stored[i] = redis.pcall('LLEN', log) == seq - 1 and 1 or 0
    if stored[i] == 1 then
      redis.call('RPUSH', log, entry)
      redis.call('PERSIST', log)
      redis.call('ZADD', KEYS[1], date, log)
      redis.call('PUBLISH', log, seq .. ' ' .. entry)
    end
  end
  return stored`;

/** Entries differ in size by thousands of times, so a page is measured where they are. */
const READ_PAGE = `
  local page, bytes = {}, 0
  repeat
    local from = ARGV[1] + #page
    local some = redis.call('LRANGE', KEYS[1], from, from + 31)
    for _, entry in ipairs(some) do
      if bytes < ${PAGE_BYTES} then page[#page + 1], bytes = entry, bytes + #entry end
    end
  until #some < 32 or bytes >= ${PAGE_BYTES}
  return page`;

/** It is a list of one, so that it needs no right that a log does not. */
const KEEP_CHECKPOINT = `
  redis.call('DEL', KEYS[2])
  if redis.call('EXISTS', KEYS[1]) == 1 then redis.call('RPUSH', KEYS[2], ARGV[1]) end`;

declare module 'ioredis' {
  interface RedisCommander<Context> {
    appendEntries(count: number, keys: string[], args: unknown[]): Result<number[], Context>;
    readPage(log: string, seq: number): Result<string[], Context>;
  }
}

/** Logs in Redis, shared by any number of nodes. None of them owns a room. */
export class RedisStore implements Store, Listing {
  readonly #client: RedisClient;
  readonly #redis: Redis;
  /** Every room, by the date of its last commit, for counting and expiry. */
  readonly #rooms: string;
  readonly #watchers = new Map<string, Watcher>();
  readonly #timer = setInterval(() => this.#checkHeads(), HEAD_CHECK_MS).unref();
  #expiry: Expiry | undefined;

  constructor(client: RedisClient) {
    this.#client = client;
    this.#redis = client.commands;
    this.#rooms = client.nameOf('rooms');
    this.#redis.defineCommand('appendEntries', { lua: APPEND });
    this.#redis.defineCommand('readPage', { lua: READ_PAGE, numberOfKeys: 1 });
  }

  async append(writes: readonly Write[]): Promise<Appended[]> {
    const keys = [this.#rooms, ...writes.map(({ room }) => this.#logOf(room))];
    const date = this.#expiry?.date();
    const args = writes.flatMap(({ entry }) => [entry.seq, encodeEntry(entry), date ?? entry.at]);
    const stored = await this.#redis.appendEntries(keys.length, keys, args);
    return stored.map((flag) => (flag === 1 ? 'stored' : 'conflict'));
  }

  async *read(room: string, after: number): AsyncGenerator<Entry[]> {
    for (let seq = after; ; ) {
      const texts = await this.#redis.readPage(this.#logOf(room), seq).catch(ifDamaged);
      if (texts.length === 0) return;
      yield texts.map((text) => decodeEntry(++seq, text));
    }
  }

  async checkpoint(room: string): Promise<string | null> {
    const found = await this.#redis.lrange(this.#checkpointOf(room), 0, 0).catch(() => []);
    return found[0] ?? null;
  }

  async keepCheckpoint(room: string, text: string): Promise<void> {
    await this.#redis.eval(KEEP_CHECKPOINT, 2, this.#logOf(room), this.#checkpointOf(room), text);
  }

  head(room: string): Promise<number> {
    return this.#redis.llen(this.#logOf(room)).catch(ifDamaged);
  }

  watch(room: string, watcher: Watcher): () => void {
    this.#watchers.set(room, watcher);
    const unsubscribe = this.#client.subscribe(this.#logOf(room), {
      message: (text) => this.#hear(room, text, watcher),
      listening: () => this.#checkHead(room, watcher),
    });
    return () => {
      if (this.#watchers.get(room) === watcher) this.#watchers.delete(room);
      unsubscribe();
    };
  }

  async remove(room: string): Promise<void> {
    const log = this.#logOf(room);
    await Promise.all([
      this.#redis.del(log, this.#checkpointOf(room)),
      this.#redis.zrem(this.#rooms, log),
      this.#redis.publish(log, ''),
    ]);
  }

  size(): Promise<number> {
    return this.#redis.zcard(this.#rooms);
  }

  newest(after: Place, count: number): Promise<Place[]> {
    return newestIn(this.#client, after, count);
  }

  freeBytes(): number | null {
    return null;
  }

  /** A Redis that is full, is a replica or has taken our channels away still answers a ping. */
  async check(): Promise<void> {
    await Promise.all([
      this.#client.ping(),
      this.#redis.publish(this.#logOf(''), ''),
      this.#redis.set(this.#client.nameOf('health'), 1, 'PX', 1000),
    ]);
  }

  /** Deletes the rooms that have had no commit for too long: now, and from time to time after. */
  expireRooms(retention: Retention, reporter?: Reporter): Promise<void> {
    this.#expiry ??= new Expiry(new RedisDates(this.#client), retention, reporter);
    return this.#expiry.sweep();
  }

  /** Commands are answered in order, so a last one shows that the others are done. */
  async close(): Promise<void> {
    clearInterval(this.#timer);
    this.#expiry?.stop();
    await this.#redis.ping().catch(mendedOnReconnect);
    this.#client.close();
  }

  #logOf(room: string): string {
    return this.#client.nameOf('log', room);
  }

  #checkpointOf(room: string): string {
    return this.#client.nameOf('checkpoint', room);
  }

  /** What is not an entry that we can read, such as word of a removal, is a reason to look. */
  #hear(room: string, text: string, watcher: Watcher): void {
    try {
      watcher.entry(decodeLine(text));
    } catch {
      this.#checkHead(room, watcher);
    }
  }

  #checkHeads(): void {
    this.#client.ping().catch(mendedOnReconnect);
    for (const [room, watcher] of this.#watchers) this.#checkHead(room, watcher);
  }

  #checkHead(room: string, watcher: Watcher): void {
    this.head(room).then((seq) => watcher.head(seq), mendedOnReconnect);
  }
}

function ifDamaged(error: Error): never {
  throw error.message.includes('WRONGTYPE') ? damagedLog() : error;
}
