import type { Services } from '@beetle/runtime';
import { setTimer } from './platform.ts';

/** Long enough for all the round trips of a handshake. */
const WAKEFUL_MS = 250;

/**
 * Blocks the thread between a busy server's ticks. Commands then wait in the system's buffers and are
 * read together, which costs far less than waking for each. Node accepts one connection a turn and does
 * sliced work a slice a turn, so while there is any of that, it waits on a timer like anyone else.
 */
export class Sleeper {
  readonly #never = new Int32Array(new SharedArrayBuffer(Int32Array.BYTES_PER_ELEMENT));
  #wakefulUntil = 0;

  stayAwake = (): void => {
    this.#wakefulUntil = performance.now() + WAKEFUL_MS;
  };

  sleep: Services['setTimer'] = (ring, ms) => {
    if (performance.now() < this.#wakefulUntil) return setTimer(ring, ms);
    const asleep = setImmediate(() => {
      Atomics.wait(this.#never, 0, 0, ms);
      ring();
    });
    return () => clearImmediate(asleep);
  };
}
