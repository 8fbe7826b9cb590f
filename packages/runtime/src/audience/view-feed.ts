import type { Commit, RoomState, SeatId, Share, View } from '@beetle/engine';
import type { SentCommit } from '@beetle/protocol';
import type { Services } from '../services.ts';
import type { Peer } from './feed.ts';

/** Sends one peer its share of each commit, in a view that is less than the whole room. */
export class ViewFeed {
  readonly view: View<RoomState>;
  /** Those that it saw from at the last commit. */
  seats: readonly SeatId[];
  readonly #peer: Peer;
  readonly #services: Services;
  #seq: number;
  #gathered: SentCommit[] = [];
  #dueAt = Number.POSITIVE_INFINITY;
  #cancel: (() => void) | undefined;

  /** `seq` is that of the peer's snapshot. */
  constructor(peer: Peer, services: Services, { view, seats, seq }: Start) {
    this.#peer = peer;
    this.#services = services;
    this.view = view;
    this.seats = seats;
    this.#seq = seq;
  }

  /** `ids` are those of its own commands, whose answer never waits. */
  push({ seq, at }: Commit, share: Share | null, ids: readonly string[]): void {
    if (!share && ids.length === 0) return;
    const { events = [], summary, waitMs = 0 } = share ?? {};
    const skipped = seq - this.#seq - 1;
    this.#seq = seq;
    this.#gathered.push({
      seq,
      at,
      ids,
      events,
      ...(summary && { summary }),
      ...(skipped > 0 && { skipped }),
    });
    if (waitMs === 0 || ids.length > 0) this.flush();
    else this.#flushWithin(waitMs);
  }

  flush(): void {
    this.#cancel?.();
    this.#dueAt = Number.POSITIVE_INFINITY;
    if (this.#gathered.length === 0) return;
    this.#peer.send({ name: 'commits', payload: this.#gathered });
    this.#gathered = [];
  }

  #flushWithin(ms: number): void {
    const dueAt = this.#services.uptime() + ms;
    if (dueAt >= this.#dueAt) return;
    this.#cancel?.();
    this.#dueAt = dueAt;
    this.#cancel = this.#services.setTimer(() => this.flush(), ms);
  }
}

interface Start {
  readonly view: View<RoomState>;
  readonly seats: readonly SeatId[];
  readonly seq: number;
}
