import seedrandom from 'seedrandom';
import type { Face } from '../dice/face.ts';
import { Tape } from '../dice/tape.ts';
import { digestOf } from './hash.ts';

export type Purpose = 'roll' | 'throw' | 'roll-off';

/** Everything that fixes one seat's faces in one game. */
interface StreamKey {
  readonly purpose: Purpose;
  readonly secret: string;
  readonly nonces: readonly string[];
  readonly game: number;
  readonly seat: number;
}

/** One seat's own sequence of faces. */
export function fairTape({ purpose, secret, nonces, game, seat }: StreamKey): Tape {
  // seedrandom gives "1" and "11" the same stream, so it only ever sees a digest.
  const key = digestOf(JSON.stringify([purpose, secret, nonces, game, seat]));
  return new Tape(() => {
    const random = seedrandom(key);
    return () => (Math.floor(random() * 6) + 1) as Face;
  });
}
