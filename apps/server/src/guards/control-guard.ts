import { randomUUID } from 'node:crypto';
import type { IncomingMessage } from 'node:http';
import { RateLimiterMemory } from 'rate-limiter-flexible';
import { isFromThisComputer } from '../addresses.ts';
import type { AddressLimits } from './address-limits.ts';
import { hasControlKey } from './control-key.ts';
import { isFromOwnUser, ownUsersKey } from './own-user.ts';

/** For each address. The duration is in seconds. */
const WRONG_KEYS = { points: 10, duration: 60 } as const;
/** A key this long is past guessing at any speed, so it need never wait behind a guesser. */
const LONG_KEY = 16;

type Verdict = 'allowed' | 'wrong-key' | 'rate-limited';

/** Lets in whoever has the control key, and counts the guesses of the rest. */
export class ControlGuard {
  readonly #limits: AddressLimits;
  readonly #key: string | undefined;
  readonly #pass = randomUUID();
  readonly #wrong = new RateLimiterMemory(WRONG_KEYS);

  constructor(limits: AddressLimits, key: string | undefined) {
    this.#limits = limits;
    this.#key = key;
  }

  /**
   * What a page on this computer keeps in place of the key. It is worthless once this process has ended,
   * when the port, and with it the page's storage and requests, may pass to any other program.
   */
  passFor(request: IncomingMessage): string | null {
    return isFromThisComputer(request) ? this.#pass : null;
  }

  /** With no header there is no guess, and another site's page can send none. */
  async check(request: IncomingMessage): Promise<Verdict> {
    const key = this.#key;
    if (!key || !request.headers.authorization) return 'wrong-key';
    if (hasControlKey(request, this.#pass)) return 'allowed';
    if (hasControlKey(request, ownUsersKey(key)) && (await isFromOwnUser(request)))
      return 'allowed';
    const right = hasControlKey(request, key);
    if (right && key.length >= LONG_KEY) return 'allowed';
    return this.#guess(request, right);
  }

  /** A proxy's guests may share the address of this computer, but never its count. */
  async #guess(request: IncomingMessage, right: boolean): Promise<Verdict> {
    if (this.#limits.enabled) {
      const guesser = isFromThisComputer(request) ? 'here' : this.#limits.addressOf(request);
      const tally = await (right ? this.#wrong.get(guesser) : this.#wrong.penalty(guesser));
      if ((tally?.consumedPoints ?? 0) > WRONG_KEYS.points) return 'rate-limited';
    }
    return right ? 'allowed' : 'wrong-key';
  }
}
