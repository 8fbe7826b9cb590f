import type { IncomingMessage } from 'node:http';
import { Allowance } from '@beetle/runtime';
import ipaddr from 'ipaddr.js';
import pLimit, { type LimitFunction } from 'p-limit';
import proxyAddress from 'proxy-addr';
import { RateLimiterMemory, type RateLimiterRes } from 'rate-limiter-flexible';
import { isLoopback } from '../addresses.ts';

/** Generous, because a whole school is one address. Durations are in seconds. */
const MAX_CONNECTIONS = 1000;
export const NEW_ROOMS = { points: 200, duration: 600 } as const;
export const WRONG_CODES = { points: 100, duration: 60 } as const;

/** Transcripts: of logs read to build them, and of what is sent. Each comes back in a minute. */
const BUILD_BYTES = 256 * 2 ** 20;
const DOWNLOAD_BYTES = 512 * 2 ** 20;

/** Look-ups under way for one address, and waiting: several halls of browsers that each ask for six things. */
export const LOOK_UPS = { atOnce: 8, waiting: 4000 } as const;

interface LimitOptions {
  readonly rateLimit: boolean;
  /** How many proxies stand in front, each adding to X-Forwarded-For. */
  readonly trustProxy: number;
  /** A tunnel on this computer is one too. Guests on the wifi come directly, and are not believed. */
  readonly share?: boolean | undefined;
}

/** What one network address may do. With `rateLimit` off, everything. */
export class AddressLimits {
  readonly enabled: boolean;
  /** As the option, for a tunnel that is started or stopped later. */
  share: boolean;
  readonly #isProxy: (address: string, hop: number) => boolean;
  readonly #connections = new Map<string, number>();
  readonly #lookUps = new Map<string, { readonly inTurn: LimitFunction; count: number }>();
  readonly #newRooms = new RateLimiterMemory(NEW_ROOMS);
  readonly #wrongCodes = new RateLimiterMemory(WRONG_CODES);
  readonly #guessed = new RateLimiterMemory(WRONG_CODES);
  readonly #built = new Allowance(BUILD_BYTES / 60, BUILD_BYTES);
  readonly #downloaded = new Allowance(DOWNLOAD_BYTES / 60, DOWNLOAD_BYTES);

  constructor({ rateLimit, trustProxy, share = false }: LimitOptions) {
    this.enabled = rateLimit;
    this.share = share;
    this.#isProxy = (address, hop) =>
      hop < trustProxy || (this.share && hop === 0 && isLoopback(address));
  }

  /** An IPv6 network is one address, since a single device may use the whole of its /64. */
  addressOf(request: IncomingMessage): string {
    const address = proxyAddress(request, this.#isProxy) ?? 'unknown';
    if (!ipaddr.IPv6.isValid(address)) return address;
    const parsed = ipaddr.process(address);
    return parsed instanceof ipaddr.IPv6 ? parsed.parts.slice(0, 4).join(':') : parsed.toString();
  }

  /** Runs a look-up once few of the address's others are under way. Null if too many are waiting. */
  inTurn(address: string, lookUp: () => Promise<void>): Promise<void> | null {
    if (!this.enabled) return lookUp();
    const queue = this.#lookUps.get(address) ?? { inTurn: pLimit(LOOK_UPS.atOnce), count: 0 };
    if (queue.count >= LOOK_UPS.waiting) return null;
    this.#lookUps.set(address, queue);
    queue.count++;
    return queue.inTurn(lookUp).finally(() => {
      if (--queue.count === 0) this.#lookUps.delete(address);
    });
  }

  mayConnect(address: string): boolean {
    return !this.enabled || (this.#connections.get(address) ?? 0) < MAX_CONNECTIONS;
  }

  /** Counts a connection. Returns the function to call when it closes. */
  connected(address: string): () => void {
    this.#count(address, 1);
    return () => this.#count(address, -1);
  }

  /** Counts a new room, if the address may make one. */
  async mayCreate(address: string): Promise<boolean> {
    if (!this.enabled) return true;
    const { consumedPoints } = await this.#newRooms.penalty(address);
    return consumedPoints <= NEW_ROOMS.points;
  }

  /**
   * Counts a look-up. Once this is false it is false for right codes too, or guessing would pay.
   * The same wrong code counts once, since a whole hall asks again for a room that was deleted.
   */
  async mayLearn(address: string, code: string, found: boolean): Promise<boolean> {
    if (!this.enabled) return true;
    const allowed = (tally: RateLimiterRes | null) =>
      (tally?.consumedPoints ?? 0) <= WRONG_CODES.points;
    if (!allowed(await this.#wrongCodes.get(address))) return false;
    if (found || (await this.#guessed.penalty(`${address} ${code}`)).consumedPoints > 1)
      return true;
    return allowed(await this.#wrongCodes.penalty(address));
  }

  /** Counts the reading of a log. One that is larger than the limit takes all of it. */
  mayBuild(address: string, bytes: number): boolean {
    const counted = Math.min(bytes, BUILD_BYTES);
    return !this.enabled || this.#built.take(address, counted, performance.now());
  }

  mayDownload(address: string, bytes: number): boolean {
    const counted = Math.min(bytes, DOWNLOAD_BYTES);
    return !this.enabled || this.#downloaded.take(address, counted, performance.now());
  }

  #count(address: string, change: number): void {
    const count = (this.#connections.get(address) ?? 0) + change;
    if (count > 0) this.#connections.set(address, count);
    else this.#connections.delete(address);
  }
}
