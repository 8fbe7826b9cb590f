import type { Request } from 'express';
import { RateLimiterMemory } from 'rate-limiter-flexible';
import type { AddressLimits } from './address-limits.ts';
import { hasControlKey, isSecret } from './control-key.ts';

/** For each address, so that a guesser shuts out nobody elsewhere. The duration is in seconds. */
export const WRONG_PASSWORDS = { points: 20, duration: 60 } as const;

type Verdict = 'allowed' | 'wrong-password' | 'rate-limited';

interface Secrets {
  readonly hostPassword?: string | undefined;
  readonly controlKey?: string | undefined;
}

/** A phone's keyboard adds a space, and systems differ in how they write an accent. */
const asTyped = (text: string): string => text.normalize('NFKC').trim();

/** Who may open a room: anyone, unless the server has a host password. */
export class HostPassword {
  readonly #limits: AddressLimits;
  readonly #secrets: Secrets;
  readonly #wrong = new RateLimiterMemory(WRONG_PASSWORDS);

  constructor(limits: AddressLimits, secrets: Secrets) {
    this.#limits = limits;
    this.#secrets = secrets;
  }

  /** Headers are counted apart from passwords, so guesses at those never stop the key's holder. */
  async check(request: Request): Promise<Verdict> {
    const { hostPassword, controlKey } = this.#secrets;
    if (hostPassword === undefined) return 'allowed';
    const address = this.#limits.addressOf(request);
    const byKey = request.headers.authorization
      ? await this.#guess(`key ${address}`, hasControlKey(request, controlKey))
      : 'wrong-password';
    const given: unknown = request.body.password;
    // A page first asks with none, to learn whether it needs one. That is no guess.
    if (byKey === 'allowed' || typeof given !== 'string' || given === '') return byKey;
    const right = [hostPassword, controlKey].some(
      (secret) => secret && isSecret(asTyped(given), asTyped(secret)),
    );
    return this.#guess(`password ${address}`, right);
  }

  /** Past the limit a right one is refused too, or guessing would pay. Counting first leaves no race. */
  async #guess(guesser: string, right: boolean): Promise<Verdict> {
    if (this.#limits.enabled) {
      const { consumedPoints } = await this.#wrong.penalty(guesser);
      if (consumedPoints > WRONG_PASSWORDS.points) return 'rate-limited';
      if (right) await this.#wrong.reward(guesser);
    }
    return right ? 'allowed' : 'wrong-password';
  }
}
