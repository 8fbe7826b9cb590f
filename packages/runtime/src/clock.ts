import { kindOf, type RoomState } from '@beetle/engine';
import type { Clock } from '@beetle/protocol';
import type { Ledger } from './log/ledger.ts';
import type { Services } from './services.ts';

/** Two clocks that differ by less than this are taken to agree. */
const JUMP_MS = 1000;

/**
 * The time in one room. It is the machine's, except that it runs on steadily when that is put back,
 * or put forward during a timed game, and that it keeps in step with the commits of other nodes.
 */
export class RoomClock {
  readonly #ledger: Ledger;
  readonly #machine: Services;
  readonly #onJump: () => void;
  /** How far the room is ahead of the machine. */
  #skew: number;
  /** The last reading, and the uptime at that moment. */
  #time: number;
  #uptime: number;
  #awakeSince: number;

  /** `onJump` is called just after the room's own time has had to jump. */
  constructor(ledger: Ledger, machine: Services, onJump: () => void) {
    this.#ledger = ledger;
    this.#machine = machine;
    this.#onJump = onJump;
    this.#uptime = machine.uptime();
    const now = machine.now();
    this.#time = Math.max(now, latestIn(ledger.room.state));
    this.#skew = this.#time - now;
    this.#awakeSince = this.#time;
  }

  /** No timer counts the time before this: when the room last filled, or its time last jumped. */
  get awakeSince(): number {
    return this.#awakeSince;
  }

  /** Call when someone comes to an empty room. */
  wake(): void {
    this.#awakeSince = this.now();
  }

  /** What clients are told. */
  read(): Clock {
    return { now: this.now(), awakeSince: this.#awakeSince };
  }

  now(): number {
    const [machine, uptime] = [this.#machine.now(), this.#machine.uptime()];
    const steady = Math.round(this.#time + uptime - this.#uptime);
    if (Math.abs(machine + this.#skew - steady) > JUMP_MS) this.#skew = steady - machine;
    if (!isTimed(this.#ledger.room.state)) this.#skew = Math.max(0, this.#skew);
    this.#uptime = uptime;
    this.#time = Math.max(this.#time, machine + this.#skew);
    if (this.#time - steady > JUMP_MS) this.#jumped();
    return this.#time;
  }

  /**
   * Call with the time of another node's commit, once the ledger holds it. In a timed game a node
   * that is ahead goes back to it, or its timers would roll for players who still have time.
   */
  follow(at: number): void {
    const { state } = this.#ledger.room;
    const change = Math.max(at, latestIn(state)) - this.now();
    const far = Math.abs(change) > JUMP_MS;
    if (change < 0 && !(far && isTimed(state))) return;
    this.#skew += change;
    this.#time += change;
    if (far) this.#jumped();
  }

  #jumped(): void {
    this.#awakeSince = this.#time;
    void Promise.resolve().then(this.#onJump);
  }
}

const isTimed = (state: RoomState): boolean => kindOf(state).isTimed?.(state) ?? false;

const latestIn = (state: RoomState): number => kindOf(state).countsFrom?.(state) ?? 0;
