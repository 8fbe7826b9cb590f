import {
  type Attendance,
  type Holder,
  hostOverdueAt,
  isHostSeat,
  kindOf,
  type Room,
  type RoomState,
  type SeatId,
} from '@beetle/engine';
import type { Presence } from '@beetle/protocol';
import type { RoomClock } from './clock.ts';
import type { Ledger } from './log/ledger.ts';
import type { NodePresence } from './services.ts';

/** One connection. A host's own projector both holds a token and watches. */
export interface Visitor {
  readonly holder: Holder | null;
  readonly watching: boolean;
  readonly lean: boolean;
  readonly address: string;
}

/**
 * Who is connected to one room, and whether its host is absent. Connections are counted, not flagged,
 * so that an old one closing after its replacement has opened marks nobody away.
 */
export class RoomPresence {
  readonly #ledger: Ledger;
  readonly #clock: RoomClock;
  readonly #graceMs: number;
  readonly #holders = new Map<Holder, number>();
  /** When each player's last link dropped, since the room last filled. */
  readonly #leftAt = new Map<Holder, number>();
  #elsewhere = { holders: new Set<Holder>(), watching: 0 };
  #connections = 0;
  #watching = 0;
  /** From when a player may take over. Null while a host is connected. */
  #takeOverAt: number | null = null;

  constructor(ledger: Ledger, clock: RoomClock, takeOverAfterMs: number) {
    this.#ledger = ledger;
    this.#clock = clock;
    this.#graceMs = takeOverAfterMs * kindOf(ledger.room.state).tuning.graceFactor;
  }

  /** At this node, as `watching` and `own` are. */
  get connections(): number {
    return this.#connections;
  }

  get watching(): number {
    return this.#watching;
  }

  get own(): NodePresence {
    return { holders: [...this.#holders.keys()], watching: this.#watching };
  }

  get attendance(): Attendance {
    const { holders } = this.#ledger.room.vault;
    return {
      awakeSince: this.#clock.awakeSince,
      isOnline: (seat) => this.#isOnline(holders[seat]),
      leftAt: (seat) => this.#leftAt.get(holders[seat] ?? ''),
    };
  }

  count({ holder, watching }: Visitor, change: 1 | -1): void {
    if (this.#connections === 0) {
      this.#clock.wake();
      this.#leftAt.clear();
    }
    this.#connections += change;
    if (watching) this.#watching += change;
    if (holder === null) return;
    const connections = (this.#holders.get(holder) ?? 0) + change;
    if (connections > 0) this.#holders.set(holder, connections);
    else this.#holders.delete(holder);
    this.#noteIfGone(holder);
  }

  hearOf(others: readonly NodePresence[]): void {
    const before = this.#elsewhere.holders;
    this.#elsewhere = {
      holders: new Set(others.flatMap(({ holders }) => holders)),
      watching: others.reduce((sum, { watching }) => sum + watching, 0),
    };
    for (const holder of before) this.#noteIfGone(holder);
  }

  /** Call when someone has come or gone, or the host role may have moved. */
  lookForHost(): void {
    const here = this.#ledger.room.vault.hosts.some((host) => this.#isOnline(host));
    this.#takeOverAt = here ? null : (this.#takeOverAt ?? this.#clock.now() + this.#graceMs);
  }

  /** False once the role has moved in the same commit, so that two players cannot both step in. */
  isHostAbsent(room: Room<RoomState>, now: number): boolean {
    const waits = { awakeSince: this.#clock.awakeSince, graceMs: this.#graceMs };
    const times = [this.#takeOverAt, hostOverdueAt(room.state, hostSeatsIn(room), waits)];
    const overdue = times.some((at) => at !== null && now >= at);
    return overdue && room.vault.hosts === this.#ledger.room.vault.hosts;
  }

  /** What may be shown of it: seats and counts, never holders. */
  publicPart(): Presence {
    const { state, vault } = this.#ledger.room;
    return {
      online: state.seats.map(({ id }) => id).filter((id) => this.#isOnline(vault.holders[id])),
      watching: this.#watching + this.#elsewhere.watching,
      host: {
        online: this.#takeOverAt === null,
        seats: hostSeatsIn(this.#ledger.room),
        takeOverAt: this.#takeOverAt,
        graceMs: this.#graceMs,
      },
    };
  }

  /** Anyone can make up a token, so only those that hold a seat are remembered. */
  #noteIfGone(holder: Holder): void {
    if (this.#isOnline(holder)) return;
    const isPlayer = Object.values(this.#ledger.room.vault.holders).includes(holder);
    if (isPlayer) this.#leftAt.set(holder, this.#clock.now());
  }

  /** At any node. */
  #isOnline(holder: Holder = ''): boolean {
    return this.#holders.has(holder) || this.#elsewhere.holders.has(holder);
  }
}

const hostSeatsIn = ({ state, vault }: Room<RoomState>): SeatId[] =>
  [...state.seats, ...state.left].map(({ id }) => id).filter((id) => isHostSeat(vault, id));
