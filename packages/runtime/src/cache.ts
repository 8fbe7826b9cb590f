import { LRUCache } from 'lru-cache';
import pLimit from 'p-limit';

/** For everything that is kept only in case it is wanted again. The fullest game's drawings fit. */
export const CACHE_BYTES = 64 * 2 ** 20;
/** What keeping anything costs. */
const OVERHEAD_BYTES = 1024;
/** So that nothing of a deleted room stays long. */
const KEEP_MS = 60_000;

/** More than a game or two of a full drive. */
const HEAVY_BYTES = 2 * 2 ** 20;
/** How many reads may be under way. Light ones never wait behind heavy ones. */
export const READS = { heavy: 2, light: 8 } as const;

interface Kept<Value = unknown> {
  readonly value: Value;
  readonly bytes: number;
  readonly keepMs?: number;
  /** Called once, when it expires, is replaced or must make room. */
  readonly dropped?: () => void;
}

/** One budget of bytes for all rooms, and the reads that fill it. A key always names one type of value. */
export class Cache {
  readonly #reading = new Map<string, Promise<unknown>>();
  readonly #heavy = pLimit(READS.heavy);
  readonly #light = pLimit(READS.light);
  readonly #kept = new LRUCache<string, Kept>({
    maxSize: CACHE_BYTES,
    sizeCalculation: ({ bytes }) => Math.min(Math.ceil(bytes) + OVERHEAD_BYTES, CACHE_BYTES),
    ttl: KEEP_MS,
    ttlAutopurge: true,
    dispose: ({ dropped }) => dropped?.(),
  });

  get bytes(): number {
    return this.#kept.calculatedSize;
  }

  get<Value>(key: string): Value | undefined {
    return this.#kept.get(key)?.value as Value | undefined;
  }

  isReading(key: string): boolean {
    return this.#reading.has(key);
  }

  keep(key: string, kept: Kept): void {
    this.#kept.set(key, kept, { ttl: kept.keepMs ?? KEEP_MS });
  }

  drop(key: string): void {
    this.#kept.delete(key);
  }

  clear(): void {
    this.#kept.clear();
  }

  /** Keeps what `read` makes of about `logBytes` of a log. Whoever asks meanwhile shares that read. */
  fill<Value>(key: string, logBytes: number, read: () => Promise<Kept<Value>>): Promise<Value> {
    const inTurn = logBytes > HEAVY_BYTES ? this.#heavy : this.#light;
    const fill = async () => {
      try {
        const kept = await read();
        this.keep(key, kept);
        return kept.value;
      } finally {
        this.#reading.delete(key);
      }
    };
    const reading = this.#reading.get(key) ?? inTurn(fill);
    this.#reading.set(key, reading);
    return reading as Promise<Value>;
  }
}
