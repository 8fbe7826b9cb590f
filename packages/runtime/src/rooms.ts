import { createRoom, type Holder, isFullHost, type RoomState } from '@beetle/engine';
import type {
  CreateRequest,
  DrawingQuery,
  DrawnBeetle,
  RoomSummary,
  TranscriptQuery,
} from '@beetle/protocol';
import { Batcher } from './batcher.ts';
import { Cache } from './cache.ts';
import { newCode } from './codes.ts';
import { Limits } from './limits.ts';
import { LiveRoom, type Shared } from './live-room.ts';
import { CHECKPOINT_BYTES, Checkpoints } from './log/checkpoints.ts';
import { type Extract, extractOf } from './log/extract.ts';
import type { Services } from './services.ts';
import { UnreadableLog } from './store/store.ts';

const HEX = '0123456789abcdef';
const SECRET_DIGITS = 64;
const CODE_ATTEMPTS = 20;
/** How long a large room stays in memory after a look-up, since a hall asks all at once. */
const LINGER_MS = 5000;
/** A ledger is reckoned at twice its log, up to this. */
const LEDGER_BYTES = 8 * 2 ** 20;

/** Keeps a room in memory until it is released. Releasing twice is harmless. */
export interface Lease {
  readonly room: LiveRoom;
  release(): void;
}

interface Slot {
  readonly loading: Promise<LiveRoom | null>;
  room?: LiveRoom;
  leases: number;
}

/** Every room: each is loaded from the store on demand, and dropped when nobody is using it. */
export class Rooms {
  readonly services: Services;
  readonly limits: Limits;
  readonly cache = new Cache();
  readonly #shared: Shared;
  readonly #slots = new Map<string, Slot>();
  #stopping = false;

  constructor(services: Services) {
    this.services = services;
    this.limits = new Limits(services);
    const { limits, cache } = this;
    this.#shared = { services, batcher: new Batcher(services), limits, cache };
  }

  /** The rooms in memory. */
  get live(): LiveRoom[] {
    return [...this.#slots.values()].flatMap(({ room }) => room ?? []);
  }

  get stopping(): boolean {
    return this.#stopping;
  }

  /** A token goes no further than this. It is long and random, so a plain hash hides it. */
  holderOf(token: string): Holder {
    return this.services.digest(token);
  }

  /** Stores a new room. Null if the store has all the rooms it can take. */
  async create({ token, ...options }: CreateRequest): Promise<{ code: string } | null> {
    const { store, now, caps, digest, randomText } = this.services;
    if ((await store.size()) >= caps.rooms) return null;
    const root = randomText(HEX, SECRET_DIGITS);
    const change = createRoom(options, this.holderOf(token), root, digest);
    for (let attempt = 0; attempt < CODE_ATTEMPTS; attempt++) {
      const [code, entry] = [newCode(randomText), { seq: 1, at: now(), ids: [], ...change }];
      if ((await this.#shared.batcher.append({ room: code, entry })) === 'stored') return { code };
    }
    throw new Error('No free room code was found.');
  }

  /** The room, holding all that any node had stored before the call. Null if there is none. */
  async open(code: string): Promise<Lease | null> {
    const known = this.#slots.get(code);
    const slot = known && !known.room?.lost ? known : { loading: this.#load(code), leases: 0 };
    this.#slots.set(code, slot);
    slot.leases++;
    let lease: Lease | null = null;
    try {
      const room = await slot.loading;
      if (!room) return null;
      slot.room = room;
      if (slot !== known || (await room.authority.catchUp())) lease = this.#lease(code, room, slot);
      else if (!room.lost) throw new Error('The room could not catch up with the store.');
    } finally {
      if (!lease) this.#leave(code, slot);
    }
    return lease ?? this.open(code);
  }

  /** Only for a room that is in memory, and perhaps a little behind the store. */
  stateIfLive(code: string): RoomState | undefined {
    return this.#slots.get(code)?.room?.ledger.room.state;
  }

  /** Null if there is no such room. */
  async stateOf(code: string): Promise<RoomState | null> {
    return (await this.#lookUp(code))?.ledger.room.state ?? null;
  }

  async summaryOf(code: string): Promise<RoomSummary | null> {
    const state = await this.stateOf(code);
    return state && { code, kind: state.kind, phase: state.phase, seatCount: state.seats.length };
  }

  /** A part of the public log. Null if there is no such room, and false if it has no such game. */
  async extractOf(code: string, query: TranscriptQuery): Promise<Extract | false | null> {
    const room = await this.#lookUp(code);
    return room && (extractOf(this.services, code, room.ledger, query) ?? false);
  }

  /** Null if there is no such room, and false if it has no such drawing to show. */
  async drawingOf(code: string, query: DrawingQuery): Promise<DrawnBeetle | false | null> {
    const room = await this.#lookUp(code);
    return room && ((await room.drawings.of(query)) ?? false);
  }

  /** Deletes a room for good if the token is a full host's, and says whether. Null if there is none. */
  async remove(code: string, token: string): Promise<boolean | null> {
    const lease = await this.open(code);
    lease?.release();
    const host = lease && isFullHost(lease.room.ledger.room.vault, this.holderOf(token));
    if (host) await this.#erase(code);
    return host;
  }

  /** For the operator: deletes a room, even one that cannot be read. False if there is none. */
  async removeAny(code: string): Promise<boolean> {
    const head = await this.services.store.head(code).catch((error) => {
      if (!(error instanceof UnreadableLog)) throw error;
    });
    if (head !== 0) await this.#erase(code);
    return head !== 0;
  }

  /** Takes no more commands, and resolves once the answers to the earlier ones have been sent. */
  async stop(): Promise<void> {
    this.#stopping = true;
    this.cache.clear();
    await Promise.all(this.live.map(({ authority }) => authority.settled()));
    for (const { audience } of this.live) audience.flush();
  }

  #erase(code: string): Promise<void> {
    this.cache.drop(`room ${code}`);
    return this.services.store.remove(code);
  }

  async #lookUp(code: string): Promise<LiveRoom | null> {
    const lease = await this.open(code);
    if (!lease) return null;
    if (lease.room.ledger.bytes < CHECKPOINT_BYTES || this.#stopping) lease.release();
    else {
      this.#linger(code, lease);
      // Otherwise all who waited for it to load would be answered in one long task.
      await this.services.nextTurn();
    }
    return lease.room;
  }

  #linger(code: string, { room, release }: Lease): void {
    const bytes = Math.min(2 * room.ledger.bytes, LEDGER_BYTES);
    this.cache.keep(`room ${code}`, { value: room, bytes, keepMs: LINGER_MS, dropped: release });
  }

  async #load(code: string): Promise<LiveRoom | null> {
    const checkpoints = new Checkpoints(code, this.services);
    const ledger = await checkpoints.load();
    return ledger && new LiveRoom(code, ledger, checkpoints, this.#shared);
  }

  #lease(code: string, room: LiveRoom, slot: Slot): Lease {
    let held = true;
    const release = () => {
      // A room dropped in mid-write could be loaded again without that write.
      if (held) void room.authority.settled().then(() => this.#leave(code, slot));
      held = false;
    };
    return { room, release };
  }

  #leave(code: string, slot: Slot): void {
    if (--slot.leases > 0) return;
    slot.room?.close();
    if (this.#slots.get(code) === slot) this.#slots.delete(code);
  }
}
