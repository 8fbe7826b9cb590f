import seedrandom from 'seedrandom';
import type { Face } from '../dice/face.ts';
import { seededDie } from '../dice/seed.ts';
import { Tape } from '../dice/tape.ts';
import { digestOf } from './hash.ts';

/** Where a room's secrets come from. */
export interface Secrets {
  covers(game: number): boolean;
  secret(game: number): string;
}

/** The part of a room's public state that its dice depend on. */
export interface DiceInputs {
  readonly seed: number | null;
  /** How many faces the room has drawn: its position in the seeded stream. */
  readonly drawn: number;
  /** Every nonce that players have contributed, in the order of the log. */
  readonly nonces: readonly string[];
}

/** One face that a seat is owed. */
interface Draw {
  /** What it is for, such as `roll`. Each purpose has faces of its own. */
  readonly purpose: string;
  readonly game: number;
  readonly seat: number;
  /** How many of the room's nonces, from the first, go into this seat's faces. */
  readonly nonceCount: number;
  /** The position in the seat's own sequence. */
  readonly n: number;
}

export interface DiceSource {
  readonly secrets: Secrets;
  face(inputs: DiceInputs, draw: Draw): Face;
}

/**
 * The dice of one room. Asking twice gives the same face, so a decision that was not stored can
 * be made again; the private fields are only a cache.
 */
export class RoomDice implements DiceSource {
  readonly secrets: Secrets;
  readonly #fair = new Map<string, Tape>();
  #game = 0;
  #seeded: { readonly seed: number; readonly tape: Tape } | undefined;

  constructor(secrets: Secrets) {
    this.secrets = secrets;
  }

  face(inputs: DiceInputs, draw: Draw): Face {
    if (inputs.seed !== null) return this.#seededTape(inputs.seed).at(inputs.drawn);
    return this.#fairTape(inputs.nonces, draw).at(draw.n);
  }

  /** Call when a decision was thrown away: the log may come to hold other nonces than it saw. */
  forget(): void {
    this.#fair.clear();
  }

  #seededTape(seed: number): Tape {
    if (this.#seeded?.seed === seed) return this.#seeded.tape;
    const tape = new Tape(() => {
      const random = seededDie(seed);
      return () => random.face();
    });
    this.#seeded = { seed, tape };
    return tape;
  }

  #fairTape(nonces: readonly string[], { purpose, game, seat, nonceCount }: Draw): Tape {
    if (game !== this.#game) this.forget();
    this.#game = game;
    const key = `${purpose} ${seat} ${nonceCount}`;
    let tape = this.#fair.get(key);
    if (!tape) {
      const secret = this.secrets.secret(game);
      tape = fairTape({ purpose, secret, nonces: nonces.slice(0, nonceCount), game, seat });
      this.#fair.set(key, tape);
    }
    return tape;
  }
}

/** Everything that fixes one seat's faces in one game. */
interface StreamKey extends Pick<Draw, 'purpose' | 'game' | 'seat'> {
  readonly secret: string;
  readonly nonces: readonly string[];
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

/** The dice of one game, from its revealed secret. */
export const diceFrom = (secret: string): DiceSource =>
  new RoomDice({ covers: () => true, secret: () => secret });
