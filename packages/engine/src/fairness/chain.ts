import { type Digest, digestOf } from './hash.ts';

/** How many games a room has secrets for. Each room stores its own figure. */
export const CHAIN_LENGTH = 1000;

/** Walking the chain costs a hash per link, so one walk keeps the secrets of this many games. */
const WINDOW = 16;

/**
 * A room's secrets. The last is the root and each earlier one is the hash of its successor, so
 * publishing the hash of the first commits to all of them, and revealing one gives away no later one.
 */
export class SecretChain {
  readonly #root: string;
  readonly #length: number;
  readonly #digest: Digest;
  #window = new Map<number, string>();

  /** `digest` may be a faster SHA-256 than the portable one. */
  constructor(root: string, length: number, digest: Digest = digestOf) {
    this.#digest = digest;
    this.#root = root;
    this.#length = length;
  }

  /** What a room publishes before anyone has sent a nonce. */
  get commitment(): string {
    return this.#digest(this.secret(1));
  }

  /** Whether the chain holds a secret for this game. */
  covers(game: number): boolean {
    return game >= 1 && game <= this.#length;
  }

  /** The secret of a game, counted from 1. */
  secret(game: number): string {
    if (this.covers(game) && !this.#window.has(game)) this.#window = this.#walkTo(game);
    const secret = this.#window.get(game);
    if (secret === undefined) throw new RangeError(`The chain has no secret for game ${game}.`);
    return secret;
  }

  #walkTo(game: number): Map<number, string> {
    const window = new Map<number, string>();
    let secret = this.#root;
    for (let link = this.#length; link >= game; link--) {
      if (link < game + WINDOW) window.set(link, secret);
      secret = this.#digest(secret);
    }
    return window;
  }
}
