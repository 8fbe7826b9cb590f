import { FACES, type Face, THROWS_KEPT, type Throw, throwSet } from '@beetle/engine';
import { randomBelow } from '../../platform/random.ts';

/** The seat of someone who throws with no room. */
export const SOLO_SEAT = 1;

/** What a thrower asks for. */
export interface Order {
  readonly count: number;
  readonly hold: readonly number[];
}

const randomFace = (): Face => FACES[randomBelow(FACES.length)] ?? FACES[0];

/** The history, newest first, after one more throw on this device. Held dice keep their faces from `shown`. */
export function throwAlone(
  history: readonly Throw[],
  { count, hold }: Order,
  shown = history[0],
): Throw[] {
  const [last] = history;
  const faces = throwSet(count, randomFace, hold, shown?.faces);
  const next = { seat: SOLO_SEAT, n: (last?.n ?? -1) + 1, faces, held: hold };
  return [next, ...history].slice(0, THROWS_KEPT);
}
