import { randomBytes } from 'node:crypto';
import { type Commit, createRoom, type RoomState } from '@beetle/engine';
import { CODE_ALPHABET, CODE_LENGTH, type CreateRequest } from '@beetle/protocol';
import { customAlphabet } from 'nanoid';
import { publicPart } from '../store/store.ts';
import { holderOf } from './holder.ts';
import { Ledger } from './ledger.ts';
import { LiveRoom } from './live-room.ts';
import type { Services } from './services.ts';

const SECRET_BYTES = 32;
const CODE_ATTEMPTS = 20;

const newCode = customAlphabet(CODE_ALPHABET, CODE_LENGTH);

/** Keeps a room in memory until it is released. Releasing twice is harmless. */
export interface Lease {
  readonly room: LiveRoom;
  release(): void;
}

interface Slot {
  readonly loading: Promise<LiveRoom | null>;
  leases: number;
}

/** Every room: each is loaded from the store on demand, and dropped when nobody is using it. */
export class Rooms {
  readonly #services: Services;
  readonly #slots = new Map<string, Slot>();

  constructor(services: Services) {
    this.#services = services;
  }

  /** How many rooms are in memory. */
  get live(): number {
    return this.#slots.size;
  }

  /** Stores a new room and returns its code. */
  async create({ token, ...options }: CreateRequest): Promise<string> {
    const { store, now } = this.#services;
    const change = createRoom(options, holderOf(token), randomBytes(SECRET_BYTES).toString('hex'));
    for (let attempt = 0; attempt < CODE_ATTEMPTS; attempt++) {
      const code = newCode();
      const result = await store.append(code, { seq: 1, at: now(), ids: [], ...change });
      if (result === 'stored') return code;
    }
    throw new Error('No free room code was found.');
  }

  /** Null if there is no such room. */
  async open(code: string): Promise<Lease | null> {
    const slot = this.#slots.get(code) ?? { loading: this.#load(code), leases: 0 };
    this.#slots.set(code, slot);
    slot.leases++;
    let room: LiveRoom | null = null;
    try {
      room = await slot.loading;
      return room && this.#lease(room, slot);
    } finally {
      if (!room) this.#leave(code, slot);
    }
  }

  /** Null if there is no such room. */
  async stateOf(code: string): Promise<RoomState | null> {
    const lease = await this.open(code);
    lease?.release();
    return lease?.room.state ?? null;
  }

  /** The public log after commit `after`. Null if there is no such room. */
  async commitsOf(code: string, after: number): Promise<Commit[] | null> {
    const entries = await this.#services.store.read(code, after);
    return entries.length > 0 || (await this.stateOf(code)) ? entries.map(publicPart) : null;
  }

  async #load(code: string): Promise<LiveRoom | null> {
    const [first, ...rest] = await this.#services.store.read(code, 0);
    return first ? new LiveRoom(code, new Ledger(first, rest), this.#services) : null;
  }

  #lease(room: LiveRoom, slot: Slot): Lease {
    let held = true;
    const release = () => {
      // A room dropped in mid-write could be loaded again without that write.
      if (held) void room.settled().then(() => this.#leave(room.code, slot));
      held = false;
    };
    return { room, release };
  }

  #leave(code: string, slot: Slot): void {
    if (--slot.leases === 0) this.#slots.delete(code);
  }
}
