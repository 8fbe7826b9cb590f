import {
  applyChange,
  byteLength,
  eventRulesOf,
  type Holder,
  type Holdings,
  isRoll,
  type Room,
  type RoomState,
  youOf,
} from '@beetle/engine';
import { encodeEntry } from '../store/format.ts';
import { damagedLog, type Entry } from '../store/store.ts';
import { EMPTY_INDEX, type GameIndex, indexed } from './game-index.ts';
import { RecentIds, type SavedIds } from './recent-ids.ts';

/** A ledger as plain data. */
export interface SavedLedger {
  readonly room: Room<RoomState>;
  readonly last: Entry;
  readonly bytes: number;
  readonly index: GameIndex;
  readonly rollIds: SavedIds;
  readonly otherIds: SavedIds;
}

/** What a room's stored entries add up to. Nothing enters it that is not in the store. */
export class Ledger {
  /** Those of this game and the last. An older roll is stale, so it cannot be made twice. */
  readonly #rollIds: RecentIds;
  readonly #otherIds: RecentIds;
  #room: Room<RoomState>;
  #last: Entry;
  #bytes: number;
  #index: GameIndex;

  /** Throws UnreadableLog if the entries are not a whole log, or do not follow what was saved. */
  constructor(start: Entry | SavedLedger, rest: readonly Entry[]) {
    const saved = 'last' in start ? start : firstOf(start);
    this.#room = saved.room;
    this.#last = saved.last;
    this.#bytes = saved.bytes;
    this.#index = saved.index;
    this.#rollIds = new RecentIds(saved.rollIds);
    this.#otherIds = new RecentIds(saved.otherIds);
    for (const entry of rest) this.add(entry);
  }

  get room(): Room<RoomState> {
    return this.#room;
  }

  get seq(): number {
    return this.#last.seq;
  }

  /** What the entries take to store. */
  get bytes(): number {
    return this.#bytes;
  }

  get index(): GameIndex {
    return this.#index;
  }

  get saved(): SavedLedger {
    const { room, bytes, index } = this;
    const [rollIds, otherIds] = [this.#rollIds.saved, this.#otherIds.saved];
    return { room, last: this.#last, bytes, index, rollIds, otherIds };
  }

  holdingsOf(holder: Holder | null): Holdings {
    return youOf(this.#room, holder);
  }

  /** Whether a command with this id has been stored lately. */
  has(id: string): boolean {
    return this.#rollIds.has(id) || this.#otherIds.has(id);
  }

  /** `after` saves the work where the caller already has the room that this entry leads to. */
  add(entry: Entry, after?: Room<RoomState>): void {
    const before = this.#room;
    this.#room = applied(before, entry, this.seq + 1, after);
    this.#last = entry;
    this.#bytes += sizeOf(entry);
    this.#index = indexed(this.#index, entry, before.state);
    const ids = entry.events.every(isRoll) ? this.#rollIds : this.#otherIds;
    for (const id of entry.ids) ids.add(id);
    if (entry.events.some((event) => eventRulesOf(event).startsGame)) this.#rollIds.age();
  }
}

const sizeOf = (entry: Entry): number => byteLength(encodeEntry(entry));

const firstOf = (entry: Entry): SavedLedger => ({
  room: applied(null, entry, 1),
  last: entry,
  bytes: sizeOf(entry),
  index: indexed(EMPTY_INDEX, entry, undefined),
  rollIds: [[], []],
  otherIds: [[], entry.ids],
});

function applied(room: Room<RoomState> | null, entry: Entry, seq: number, after?: Room<RoomState>) {
  try {
    if (entry.seq !== seq) throw new Error('An entry is missing.');
    return after ?? applyChange(room, entry, entry.at);
  } catch (cause) {
    throw damagedLog(seq, { cause });
  }
}
