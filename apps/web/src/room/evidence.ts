import type { View } from '@beetle/client';
import {
  type Commit,
  type DiceState,
  facesShown,
  type Holdings,
  playsBeetle,
  type RoomState,
  type SeenCup,
  type ShownFace,
  same,
  seatsIn,
} from '@beetle/engine';
import { storage } from '../platform/storage.ts';

const MOST_COMMITS = 2000;
const MOST_CUPS = 200;

/** What a device remembers of a room, to hold the server's log against. */
interface Memory {
  /** The first commitment that it saw, and the room's `seq` at that moment. */
  readonly commitment: string;
  readonly since: number;
  /** Where Beetle is played: the game that it was for, and whether that had begun. */
  readonly committed?: { readonly game: number; readonly begun: boolean } | undefined;
  /**
   * `seq` is the commit that confirmed the join, unless the connection broke before it arrived.
   * Version 1.0.0 kept a `seat` instead, which may be someone else's and is never read.
   */
  readonly nonces: readonly { readonly nonce: string; readonly seq?: number | undefined }[];
  readonly cups?: readonly SeenCup[] | undefined;
}

export interface Evidence extends Memory {
  /** Only whole ones: of its shares in a narrow view, it keeps the faces of the latest game. */
  readonly commits: readonly Commit[];
  readonly shown: readonly ShownFace[];
  readonly showing: { readonly seq: number; readonly state: RoomState };
}

interface Store {
  get(key: string): string | null;
  set(key: string, value: string): void;
}

const gameIn = (state: RoomState | undefined): number =>
  (state && playsBeetle(state) && state.game?.number) || 0;

const keyOf = (code: string): string => `witness:${code}`;

/** One changed character would accuse an honest server, so a memory is kept with a checksum. */
const sealed = (json: string): string =>
  `${[...json].reduce((sum, letter) => (sum * 31 + letter.charCodeAt(0)) | 0, 1)} ${json}`;

export const forgetEvidence = (code: string): void => storage.set(keyOf(code), '');

/** Notes what one page sees and sends in a room. Other tabs share its memory. */
export class EvidenceLog {
  readonly #key: string;
  readonly #store: Store;
  #commits: readonly Commit[] = [];
  readonly #shown = new Map<string, ShownFace>();
  /** By the id of a join that has been offered, the commit that confirmed it. */
  readonly #confirmed = new Map<string, number | undefined>();
  #showing: Evidence['showing'] | null = null;

  constructor(code: string, store: Store) {
    this.#key = keyOf(code);
    this.#store = store;
  }

  see(
    { seq, state, you }: Pick<View, 'seq' | 'state'> & Partial<View>,
    commits: readonly Commit[],
  ): void {
    if (!state) return;
    const showing = { seq, state };
    if (!this.#showing) this.#recall(showing);
    if (gameIn(state) !== gameIn(this.#showing?.state)) this.#shown.clear();
    this.#showing = showing;
    if (state.kind === 'dice' && you?.cups) this.#seeCups(this.#recall(showing), state, you.cups);
    for (const { seq, ids } of commits) {
      for (const id of ids) if (this.#confirmed.has(id)) this.#confirmed.set(id, seq);
    }
    if (state.kind === 'drive' && state.view) {
      const faces = facesShown(
        state,
        commits.flatMap(({ events }) => events),
      );
      for (const face of faces) this.#shown.set(Object.values(face).join(), face);
    } else if (commits.length > 0) {
      this.#commits = [...this.#commits, ...commits].slice(-MOST_COMMITS);
    }
  }

  /** Call as a join is sent, with its id. Call the result once the server has accepted it. */
  offer(nonce: string, id = ''): () => void {
    const before = this.evidence() ?? this.#read();
    this.#confirmed.set(id, undefined);
    return () => {
      const now = this.evidence();
      if (!now || now.commitment !== before?.commitment) return;
      const seq = this.#confirmed.get(id);
      this.#keep({ ...now, nonces: [...now.nonces, { nonce, seq }] });
    };
  }

  /** Null until the room has been seen. */
  evidence(): Evidence | null {
    const showing = this.#showing;
    const shown = [...this.#shown.values()];
    return showing && { ...this.#recall(showing), commits: this.#commits, shown, showing };
  }

  #seeCups(memory: Memory, state: DiceState, cups: NonNullable<Holdings['cups']>): void {
    const known = memory.cups ?? [];
    const fresh = seatsIn(cups)
      .map((seat) => {
        const shake = (state.cups[seat]?.length ?? 0) - 1;
        return { lift: state.lifts, seat, shake, faces: cups[seat] ?? [] };
      })
      .filter((cup) => !known.some((other) => same(other, cup)));
    if (fresh.length > 0) this.#keep({ ...memory, cups: [...known, ...fresh].slice(-MOST_CUPS) });
  }

  /** A memory that is missing or damaged begins again from what is showing. */
  #recall({ seq, state }: Evidence['showing']): Memory {
    const begun = state.phase === 'playing';
    const committed = playsBeetle(state)
      ? { game: gameIn(state) + Number(!begun), begun }
      : undefined;
    return (
      this.#read() ??
      this.#keep({ commitment: state.commitment, since: seq, committed, nonces: [] })
    );
  }

  #read(): Memory | null {
    const kept = this.#store.get(this.#key) ?? '';
    const json = kept.slice(kept.indexOf(' ') + 1);
    return kept === sealed(json) && json ? JSON.parse(json) : null;
  }

  #keep({ commitment, since, committed, nonces, cups }: Memory): Memory {
    const memory = { commitment, since, committed, nonces, cups };
    this.#store.set(this.#key, sealed(JSON.stringify(memory)));
    return memory;
  }
}
