import {
  byteLength,
  type Change,
  type Holder,
  type Holdings,
  isRoll,
  type SeatId,
} from '@beetle/engine';
import { type Refusal, refuse } from '@beetle/protocol';
import { Allowance } from './allowance.ts';
import { isClosing, type Payer, type Request } from './draft.ts';
import type { Services } from './services.ts';

const [KIB, MIB] = [2 ** 10, 2 ** 20];

/** Enough for a whole game played by a script, or an outbox emptied after a reconnect. */
export const COMMAND_BURST = 80;
const COMMANDS_PER_SECOND = 20;

type Rates = Record<'seat' | 'pool' | 'address', readonly [perSecond: number, burst: number]>;

/** A full room's seats and guests' pool earn no more than an address, whose rate is under 1 GB an hour. */
export const BYTES: Rates = {
  seat: [1000, 32 * KIB],
  pool: [64 * KIB, 256 * KIB],
  address: [270_000, 32 * MIB],
};
/** Milliseconds of parsing, deciding and sending. The bursts suit a hall arriving at a slow computer. */
export const WORK: Rates = { seat: [1, 100], pool: [150, 3000], address: [400, 12_000] };
/** Work that seems to take longer was interrupted, as when a laptop's lid is shut. Its debt would last hours. */
const LONGEST_WORK_MS = 250;

/** What an entry takes besides its events and ids. */
const ENTRY_BYTES = 80;
/** Commands from one address that may wait in memory at once. */
export const MOST_WAITING = 2000;
/** Below this much free space, what is left is kept for the games under way. */
export const DISK_FLOOR_BYTES = 256 * MIB;

const seatKey = (room: string, seat: SeatId | 'host'): string => `${room} ${seat}`;

export function payerOf(address: string, room: string, { host, seats }: Holdings): Payer {
  const seat = host ? 'host' : seats[0];
  return { address, pool: `${room} ${host}`, seat: seat ? seatKey(room, seat) : undefined };
}

/**
 * One resource, shared out. A seat spends its own share first, which nobody else can touch, and then
 * its room's pool. All of it counts against the address, whose second half is closed to pools, and
 * whose last quarter is closed to seats too. So the greedy are put off long before their neighbours.
 */
class Ration {
  readonly seats: Allowance;
  readonly #pools: Allowance;
  readonly #addresses: Allowance;

  constructor({ seat, pool, address }: Rates) {
    this.seats = new Allowance(...seat);
    this.#pools = new Allowance(...pool);
    this.#addresses = new Allowance(...address);
  }

  allows({ address, pool, seat }: Payer, amount: number, now: number): boolean {
    const leaves = (allowance: Allowance, key: string, share: number) =>
      allowance.left(key, now) - amount >= allowance.burst * share;
    if (!pool) return leaves(this.#addresses, address, 0);
    if (seat && leaves(this.seats, seat, 0)) return leaves(this.#addresses, address, 1 / 4);
    // The end of a pool is for those who have yet to join.
    return leaves(this.#pools, pool, seat ? 1 / 4 : 0) && leaves(this.#addresses, address, 1 / 2);
  }

  spend({ address, pool, seat }: Payer, amount: number, now: number, asked = amount): void {
    this.#addresses.spend(address, amount, now);
    if (seat && this.seats.left(seat, now) >= asked) this.seats.spend(seat, amount, now);
    else if (pool) this.#pools.spend(pool, amount, now);
  }
}

/** What clients may cost. It outlasts connections and rooms in memory, so coming back refills nothing. */
export class Limits {
  readonly #services: Services;
  readonly #commands = new Allowance(COMMANDS_PER_SECOND, COMMAND_BURST);
  readonly #bytes = new Ration(BYTES);
  readonly #work = new Ration(WORK);
  readonly #waiting = new Map<string, number>();

  constructor(services: Services) {
    this.#services = services;
  }

  get isLowOnDisk(): boolean {
    return (this.#services.store.freeBytes() ?? DISK_FLOOR_BYTES) < DISK_FLOOR_BYTES;
  }

  /** Counts a command, if the token is within its rate, which grows with the seats that it holds. */
  maySend(room: string, holder: Holder, { seats }: Holdings): boolean {
    const { rateLimit, uptime } = this.#services;
    return !rateLimit || this.#commands.take(room + holder, 1 / (seats.length || 1), uptime());
  }

  isCrowded(address: string): boolean {
    return this.#services.rateLimit && (this.#waiting.get(address) ?? 0) >= MOST_WAITING;
  }

  countWaiting(address: string, change: 1 | -1): void {
    const count = (this.#waiting.get(address) ?? 0) + change;
    if (count > 0) this.#waiting.set(address, count);
    else this.#waiting.delete(address);
  }

  /** What work will take is not known beforehand, so it is allowed to all who are not in debt. */
  mayWork(payer: Payer): boolean {
    const { rateLimit, uptime } = this.#services;
    return !rateLimit || this.#work.allows(payer, 0, uptime());
  }

  /** Charges for one stretch of work, or for a part of it if it was done for `among` commands. */
  worked(payer: Payer, ms: number, among = 1): void {
    const { rateLimit, uptime } = this.#services;
    if (rateLimit) this.#work.spend(payer, Math.min(ms, LONGEST_WORK_MS) / among, uptime(), 0);
  }

  /** Counts the bytes of a change, or says why it cannot be stored just now. */
  store(room: string, { command, payer }: Request, change: Change): Refusal | null {
    const { events, sealed, drawings } = change;
    if (drawings && this.isLowOnDisk) return refuse('low-disk');
    if (!this.#services.rateLimit) return null;
    const now = this.#services.uptime();
    const bytes = ENTRY_BYTES + byteLength(JSON.stringify([command.id, events, sealed, drawings]));
    const isPlay = isClosing(command) || events.some(isRoll);
    const paying = isPlay ? { address: payer.address } : payer;
    if (!this.#bytes.allows(paying, bytes, now)) return refuse('rate-limited');
    this.#bytes.spend(paying, bytes, now);
    for (const event of events) if (event.type === 'joined') this.#open(room, event.seat, now);
    return null;
  }

  /** A new seat starts with nothing of its own, so that making seats gains nothing. */
  #open(room: string, seat: SeatId, now: number): void {
    const key = seatKey(room, seat);
    for (const { seats } of [this.#bytes, this.#work]) seats.spend(key, seats.left(key, now), now);
  }
}
