import {
  type Commit,
  type Holder,
  type Holdings,
  holdingsOf,
  RoomDice,
  type RoomState,
  SecretChain,
} from '@beetle/engine';
import { deny, type Snapshot } from '@beetle/protocol';
import { type Entry, publicPart } from '../store/store.ts';
import { type Draft, draft, type Request } from './draft.ts';
import type { Ledger } from './ledger.ts';
import type { Services } from './services.ts';

/** How long to go on deciding again while other writers keep getting in first. */
const CONFLICT_PATIENCE_MS = 2000;

/** `reseated` is true when the commit may have changed what a token holds. */
export type CommitListener = (commit: Commit, reseated: boolean) => void;

/** The authority for a room that is in use: it decides, stores, and only then tells anyone. */
export class LiveRoom {
  readonly code: string;
  readonly #ledger: Ledger;
  readonly #services: Services;
  readonly #dice: RoomDice;
  readonly #listeners = new Set<CommitListener>();
  #queue: Request[] = [];
  #draining: Promise<void> | null = null;

  constructor(code: string, ledger: Ledger, services: Services) {
    this.code = code;
    this.#ledger = ledger;
    this.#services = services;
    const { root, length } = ledger.room.vault.chain;
    this.#dice = new RoomDice(new SecretChain(root, length));
  }

  get state(): RoomState {
    return this.#ledger.room.state;
  }

  get seq(): number {
    return this.#ledger.seq;
  }

  snapshot(): Snapshot {
    return { seq: this.seq, state: this.state, now: this.#services.now() };
  }

  holdingsOf(holder: Holder | null): Holdings {
    return holdingsOf(this.state, this.#ledger.room.vault, holder);
  }

  get host(): Holder | null {
    return this.#ledger.room.vault.host;
  }

  /** Calls the listener with each commit once it is stored. Returns a function that stops it. */
  subscribe(listener: CommitListener): () => void {
    this.#listeners.add(listener);
    return () => this.#listeners.delete(listener);
  }

  /** Queues a command. It is answered by a commit that carries its id, or through `reply`. */
  submit(request: Request): void {
    this.#queue.push(request);
    this.#draining ??= this.#drain();
  }

  /** Resolves when every command so far has been answered. */
  async settled(): Promise<void> {
    while (this.#draining !== null) await this.#draining;
  }

  async #drain(): Promise<void> {
    while (this.#queue.length > 0) {
      const requests = this.#queue;
      this.#queue = [];
      try {
        const { replies } = await this.#commit(requests);
        for (const [request, outcome] of replies) request.reply(outcome);
      } catch (error) {
        this.#services.log.error({ err: error }, 'A commit failed');
        this.#dice.forget();
        for (const request of requests) request.reply(deny('unavailable'));
      }
    }
    this.#draining = null;
  }

  /** Drafts until a draft holds. A refusal is checked too: a ledger that is behind refuses wrongly. */
  async #commit(requests: readonly Request[]): Promise<Draft> {
    const { store, now } = this.#services;
    const deadline = performance.now() + CONFLICT_PATIENCE_MS;
    while (performance.now() < deadline) {
      const attempt = draft(this.#ledger, requests, this.#dice, now());
      if (attempt.entry && (await store.append(this.code, attempt.entry)) === 'stored') {
        this.#publish(attempt.entry, attempt);
        return attempt;
      }
      const missed = await store.read(this.code, this.seq);
      if (missed.length === 0 && !attempt.entry) return attempt;
      if (missed.length === 0) throw new Error('The store has lost the end of a log.');
      this.#dice.forget();
      for (const entry of missed) this.#publish(entry);
    }
    throw new Error('Other writers kept getting in first.');
  }

  #publish(entry: Entry, own?: Draft): void {
    const { seats } = this.state;
    this.#ledger.add(entry, own?.after);
    const reseated = entry.sealed.length > 0 || seats !== this.state.seats;
    const commit = publicPart(entry);
    for (const listener of this.#listeners) listener(commit, reseated);
  }
}
