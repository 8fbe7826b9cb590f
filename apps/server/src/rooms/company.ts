import type { Room, RoomState } from '@beetle/engine';
import type { Presence } from '@beetle/protocol';
import { Attendance, type Visitor } from '../presence/attendance.ts';
import type { Ledger } from './ledger.ts';
import type { Services } from './services.ts';

/** An organiser's phone sleeps through a tea break, and a hall of children is quick to step in. */
const DRIVE_GRACE_FACTOR = 10;

/** What follows for a room from who is there: whether its timers run, and whether its host is absent. */
export class Company {
  readonly attendance = new Attendance();
  readonly #ledger: Ledger;
  readonly #services: Services;
  #awakeSince: number;
  #hostAwaySince: number | null = null;

  constructor(ledger: Ledger, services: Services) {
    this.#ledger = ledger;
    this.#services = services;
    this.#awakeSince = services.now();
  }

  get awakeSince(): number {
    return this.#awakeSince;
  }

  count(visitor: Visitor, change: 1 | -1): void {
    if (this.attendance.size === 0) this.#awakeSince = this.#services.now();
    this.attendance.count(visitor, change);
  }

  /** Call when someone has come or gone, or the host role may have moved. */
  lookForHost(): void {
    const here = this.#ledger.room.vault.hosts.some((host) => this.attendance.has(host));
    this.#hostAwaySince = here ? null : (this.#hostAwaySince ?? this.#services.now());
  }

  /** False once the role has moved in the same commit, so that two players cannot both step in. */
  isHostAbsent({ vault }: Room<RoomState>, now: number): boolean {
    const overdue = now >= (this.#takeOverAt ?? Number.POSITIVE_INFINITY);
    return overdue && vault.hosts === this.#ledger.room.vault.hosts;
  }

  /** What may be shown of it: seats and counts, never holders. */
  presence(): Presence {
    const { state, vault } = this.#ledger.room;
    const ids = state.seats.map(({ id }) => id);
    return {
      online: ids.filter((id) => this.attendance.has(vault.holders[id])),
      watching: this.attendance.watchingAnywhere,
      host: {
        online: this.#hostAwaySince === null,
        seats: ids.filter((id) => vault.hosts.includes(vault.holders[id] ?? '')),
        takeOverAt: this.#takeOverAt,
      },
    };
  }

  get #takeOverAt(): number | null {
    const factor = this.#ledger.room.state.kind === 'drive' ? DRIVE_GRACE_FACTOR : 1;
    const grace = this.#services.takeOverAfterMs * factor;
    return this.#hostAwaySince === null ? null : this.#hostAwaySince + grace;
  }
}
