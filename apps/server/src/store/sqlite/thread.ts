import { Worker } from 'node:worker_threads';
import type { Storage } from './storage.ts';

/** Where the build has put `worker.ts`, as a URL relative to this code. */
declare const __SQLITE_WORKER__: string;

/** Its garbage is short-lived, so the default would only hold memory. */
const YOUNG_HEAP_MB = 6;

export type Call = readonly [name: keyof Storage, ...args: unknown[]];
/** A failure travels as its fields, since a copied Error loses its code. */
export type Answer = readonly [value: unknown, failure?: object];

interface Waiter {
  resolve(value: never): void;
  reject(error: unknown): void;
}

/**
 * Calls a `Storage` on another thread, in order. If the thread dies, every call that it owed
 * rejects, and the next call starts another, which knows only what is on the disk.
 */
export class StorageThread {
  readonly #path: string;
  readonly #onDeath: (error: Error) => void;
  readonly #waiting: Waiter[] = [];
  #worker: Worker | undefined;
  #closed = false;

  constructor(path: string, onDeath: (error: Error) => void) {
    this.#path = path;
    this.#onDeath = onDeath;
  }

  call<Name extends keyof Storage>(
    name: Name,
    ...args: Parameters<Storage[Name]>
  ): Promise<ReturnType<Storage[Name]>> {
    return new Promise((resolve, reject) => {
      if (this.#closed) throw new Error('The store is closed.');
      this.#worker ??= this.#start();
      this.#worker.postMessage([name, ...args] satisfies Call);
      this.#waiting.push({ resolve, reject });
    });
  }

  /** Finishes the calls under way. It never rejects: whatever was stored is durable already. */
  async close(): Promise<void> {
    const closing = this.#worker && this.call('close');
    this.#closed = true;
    await closing?.catch(() => {});
    await this.#worker?.terminate();
  }

  #start(): Worker {
    let cause = new Error('The storage thread has stopped.');
    return new Worker(new URL(__SQLITE_WORKER__, import.meta.url), {
      workerData: this.#path,
      execArgv: [],
      resourceLimits: { maxYoungGenerationSizeMb: YOUNG_HEAP_MB },
    })
      .on('message', ([value, failure]: Answer) => {
        const waiter = this.#waiting.shift();
        if (failure) waiter?.reject(Object.assign(new Error(), failure));
        else waiter?.resolve(value as never);
      })
      .on('error', (error) => {
        cause = error;
      })
      .on('exit', () => {
        this.#worker = undefined;
        for (const { reject } of this.#waiting.splice(0)) reject(cause);
        if (!this.#closed) this.#onDeath(cause);
      });
  }
}
