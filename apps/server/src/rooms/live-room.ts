import {
  CLOCK,
  type Commit,
  due,
  type Holder,
  type Holdings,
  holdingsOf,
  RoomDice,
  type RoomState,
  SecretChain,
} from '@beetle/engine';
import { deny, type Snapshot } from '@beetle/protocol';
import type { Visitor } from '../presence/attendance.ts';
import { type Entry, publicPart } from '../store/store.ts';
import { Alarm } from './alarm.ts';
import { Company } from './company.ts';
import { type Draft, draft, type Request } from './draft.ts';
import type { Ledger } from './ledger.ts';
import type { Services } from './services.ts';

/** How long to go on deciding again while other writers keep getting in first. */
const CONFLICT_PATIENCE_MS = 2000;

/** A timer's roll that changed nothing, as when the write failed, is not tried again sooner. */
const RETRY_DUE_MS = 250;

/** `reseated` is true when the commit may have changed what a token holds. */
export type CommitListener = (commit: Commit, reseated: boolean) => void;

/** The authority for a room that is in use: it decides, stores, and only then tells anyone. */
export class LiveRoom {
  readonly code: string;
  readonly company: Company;
  readonly #ledger: Ledger;
  readonly #services: Services;
  readonly #dice: RoomDice;
  readonly #alarm: Alarm;
  readonly #listeners = new Set<CommitListener>();
  #queue: Request[] = [];
  #draining: Promise<void> | null = null;
  #restUntil = 0;

  constructor(code: string, ledger: Ledger, services: Services) {
    this.code = code;
    this.#ledger = ledger;
    this.#services = services;
    this.company = new Company(ledger, services);
    this.#alarm = new Alarm(services.now, () => this.#rollWhatIsDue());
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
    const { awakeSince } = this.company;
    return { seq: this.seq, state: this.state, now: this.#services.now(), awakeSince };
  }

  holdingsOf(holder: Holder | null): Holdings {
    return holdingsOf(this.state, this.#ledger.room.vault, holder);
  }

  /** Counts a connection in or out. Timers and computer players run only while there is one. */
  count(visitor: Visitor, change: 1 | -1): void {
    this.company.count(visitor, change);
    if (this.company.attendance.size <= 1) this.#setAlarm();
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
    this.#setAlarm();
  }

  #setAlarm(): void {
    const { attendance, awakeSince } = this.company;
    const times = attendance.size > 0 ? due(this.state, awakeSince).map(({ at }) => at) : [];
    this.#alarm.set(times.length > 0 ? Math.max(Math.min(...times), this.#restUntil) : null);
  }

  #rollWhatIsDue(): void {
    const now = this.#services.now();
    const rest = () => {
      this.#restUntil = now + RETRY_DUE_MS;
    };
    const overdue = due(this.state, this.company.awakeSince).filter(({ at }) => at <= now);
    for (const { seat, game, n } of overdue.sort((a, b) => a.at - b.at)) {
      this.submit({ command: { type: 'roll-for', seat, game, n }, actor: CLOCK, reply: rest });
    }
    if (overdue.length === 0) this.#setAlarm();
  }

  /** Drafts until a draft holds. A refusal is checked too: a ledger that is behind refuses wrongly. */
  async #commit(requests: readonly Request[]): Promise<Draft> {
    const { store } = this.#services;
    const deadline = performance.now() + CONFLICT_PATIENCE_MS;
    while (performance.now() < deadline) {
      const attempt = this.#draft(requests);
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

  #draft(requests: readonly Request[]): Draft {
    const now = this.#services.now();
    return draft(this.#ledger, requests, now, (room, actor) => ({
      actor,
      now,
      dice: this.#dice,
      ...this.company.factsFor(room, now),
    }));
  }

  #publish(entry: Entry, own?: Draft): void {
    const { seats } = this.state;
    this.#ledger.add(entry, own?.after);
    const reseated = entry.sealed.length > 0 || seats !== this.state.seats;
    if (reseated) this.company.lookForHost();
    const commit = publicPart(entry);
    for (const listener of this.#listeners) listener(commit, reseated);
  }
}
