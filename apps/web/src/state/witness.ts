import type { View } from '@beetle/client';
import type { Commit, RoomState, SeatId } from '@beetle/engine';
import { storage } from './storage.ts';

const MOST_COMMITS = 2000;

/** What a device remembers of a room, to hold the server's log against. */
interface Memory {
  /** The first commitment that it saw, and the room's `seq` at that moment. */
  readonly commitment: string;
  readonly since: number;
  /** The seat is missing where the connection broke before the join's commit arrived. */
  readonly nonces: readonly { readonly nonce: string; readonly seat?: SeatId | undefined }[];
}

export interface Evidence extends Memory {
  readonly commits: readonly Commit[];
  readonly showing: { readonly seq: number; readonly state: RoomState };
}

const keyOf = (code: string): string => `witness:${code}`;

/** One changed character would accuse an honest server, so a memory is kept with a checksum. */
const sealed = (json: string): string =>
  `${[...json].reduce((sum, letter) => (sum * 31 + letter.charCodeAt(0)) | 0, 1)} ${json}`;

export const forgetWitness = (code: string): void => storage.set(keyOf(code), '');

/** Notes what one page sees and sends in a room. Other tabs share its memory. */
export class Witness {
  readonly #key: string;
  #commits: readonly Commit[] = [];
  #showing: Evidence['showing'] | null = null;

  constructor(code: string) {
    this.#key = keyOf(code);
  }

  see({ seq, state }: View, commits: readonly Commit[]): void {
    if (!state) return;
    const showing = { seq, state };
    if (!this.#showing) this.#recall(showing);
    this.#showing = showing;
    if (commits.length > 0) this.#commits = [...this.#commits, ...commits].slice(-MOST_COMMITS);
  }

  /** Call as a join is sent, with its id. Call the result once the server has accepted it. */
  offer(nonce: string, id = ''): () => void {
    const before = this.testify();
    return () => {
      const now = this.testify();
      if (!now || now.commitment !== before?.commitment) return;
      const events = now.commits.find(({ ids }) => ids.includes(id))?.events;
      const seat = events?.find((event) => event.type === 'joined')?.seat;
      this.#keep({ ...now, nonces: [...now.nonces, { nonce, seat }] });
    };
  }

  /** Null until the room has been seen. */
  testify(): Evidence | null {
    const showing = this.#showing;
    return showing && { ...this.#recall(showing), commits: this.#commits, showing };
  }

  /** A memory that is missing or damaged begins again from what is showing. */
  #recall({ seq, state }: Evidence['showing']): Memory {
    const kept = storage.get(this.#key) ?? '';
    const json = kept.slice(kept.indexOf(' ') + 1);
    if (kept === sealed(json) && json) return JSON.parse(json);
    return this.#keep({ commitment: state.commitment, since: seq, nonces: [] });
  }

  #keep({ commitment, since, nonces }: Memory): Memory {
    const memory = { commitment, since, nonces };
    storage.set(this.#key, sealed(JSON.stringify(memory)));
    return memory;
  }
}
