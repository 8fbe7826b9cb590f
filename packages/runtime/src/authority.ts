import { type Change, type Commit, RoomDice, type RoomState, SecretChain } from '@beetle/engine';
import { refuse } from '@beetle/protocol';
import type { Batcher, Writer } from './batcher.ts';
import { type Draft, draft, type Request } from './draft.ts';
import { readLog } from './log/read.ts';
import { isFull, type RoomParts } from './room-parts.ts';
import { type Entry, publicPart, UnreadableLog, type Watcher } from './store/store.ts';

/** How long to go on deciding again while other nodes keep getting in first. */
const CONFLICT_PATIENCE_MS = 2000;
/** Bounds on one room's part in a pass. The rest of its queue waits for the next. */
const SHARE_MS = 4;
const REQUESTS_PER_PASS = 128;

/** A commit that has been stored, with what its audience needs to know of it. */
export interface News {
  readonly commit: Commit;
  readonly before: RoomState;
  /** Whether it may have changed what a token holds. */
  readonly reseated: boolean;
  /** The requests made at this node that it answers. */
  readonly accepted: readonly Request[];
}

interface Listener {
  commit(news: News): void;
  /** Everything asked so far has been done. */
  idle(): void;
  /** The store no longer holds what the ledger does, so this copy of the room is of no more use. */
  lost(): void;
}

/**
 * Keeps a ledger level with the store, and is the only writer of either. It decides, stores, and only
 * then tells anyone. It is in a pass or reading, never both, so nothing changes under a decision.
 */
export class Authority implements Watcher {
  readonly #parts: RoomParts;
  readonly #batcher: Batcher;
  readonly #listener: Listener;
  readonly #dice: RoomDice;
  readonly #heard: Entry[] = [];
  /** Each is called with whether catching up succeeded. */
  readonly #catchingUp: ((ok: boolean) => void)[] = [];
  readonly #settling: (() => void)[] = [];
  #requests: Request[] = [];
  #giveUpAt: number | null = null;
  #busy = false;
  /** What its last share of a pass took. */
  #tookMs = 0;

  constructor(parts: RoomParts, batcher: Batcher, listener: Listener) {
    this.#parts = parts;
    this.#batcher = batcher;
    this.#listener = listener;
    const { root, length } = parts.ledger.room.vault.chain;
    this.#dice = new RoomDice(new SecretChain(root, length, parts.services.digest));
  }

  /** Queues a command. It is answered by a commit that carries its id, or through `reply`. */
  submit(request: Request): void {
    this.#requests.push(request);
    if (!this.#busy) this.#next();
  }

  /** Resolves with true once the ledger holds all that was stored before the call. */
  async catchUp(): Promise<boolean> {
    // The pass under way may be waiting for a slow sync, and a ledger that is level need not.
    if (this.#busy && (await this.#isLevel())) return true;
    return new Promise((resolve) => {
      this.#catchingUp.push(resolve);
      if (!this.#busy) this.#next();
    });
  }

  entry(entry: Entry): void {
    if (entry.seq <= this.#parts.ledger.seq) return;
    this.#heard.push(entry);
    if (!this.#busy) this.#next();
  }

  head(seq: number): void {
    if (seq !== this.#parts.ledger.seq) void this.catchUp();
  }

  /** Resolves when every command so far has been answered. */
  async settled(): Promise<void> {
    if (this.#busy) await new Promise<void>((resolve) => this.#settling.push(resolve));
  }

  async #isLevel(): Promise<boolean> {
    const { code, ledger, services } = this.#parts;
    return (await services.store.head(code).catch(() => null)) === ledger.seq;
  }

  /** Starts whatever is waiting. Reading and deciding take turns, so that neither starves. */
  #next(hasJustRead = false): void {
    this.#busy = true;
    try {
      this.#applyHeard();
    } catch (error) {
      this.#report(error);
    }
    const deciding = this.#requests.length > 0;
    if (this.#catchingUp.length > 0 && !(deciding && hasJustRead)) void this.#read();
    else if (deciding) this.#batcher.add(this.#parts.code, this.#writer());
    else this.#rest();
  }

  #rest(): void {
    this.#busy = false;
    for (const resolve of this.#settling.splice(0)) resolve();
    try {
      this.#listener.idle();
    } catch (error) {
      this.#report(error);
    }
  }

  /** Applies what was heard as far as it runs on. A gap is a reason to read the store. */
  #applyHeard(): void {
    for (const entry of this.#heard.splice(0)) {
      if (entry.seq === this.#parts.ledger.seq + 1) this.#publish(entry);
      else if (entry.seq > this.#parts.ledger.seq) void this.catchUp();
    }
  }

  async #read(): Promise<void> {
    const waiting = this.#catchingUp.splice(0);
    try {
      await this.#readMissed();
      for (const resolve of waiting) resolve(true);
    } catch (error) {
      this.#report(error);
      for (const resolve of waiting) resolve(false);
    }
    this.#next(true);
  }

  /** Takes the commands that are waiting when the pass comes, and sees them through it. */
  #writer(): Writer {
    const requests: Request[] = [];
    let attempt: Draft;
    const failed = (error: unknown) => {
      this.#report(error);
      this.#answer(requests.map((request) => [request, refuse('unavailable')]));
    };
    return {
      weight: () => this.#tookMs + this.#requests.length,
      propose: () => {
        this.#applyHeard();
        attempt = this.#draft(this.#share(requests));
        if (!attempt.entry) this.#recheck(requests, attempt).catch(failed);
        return attempt.entry && { room: this.#parts.code, entry: attempt.entry };
      },
      written: (result) => {
        if (result === 'stored' && attempt.entry) {
          this.#publishOwn(attempt.entry, attempt);
          this.#answer(attempt.replies);
        } else this.#recheck(requests, attempt).catch(failed);
      },
      failed,
    };
  }

  /** Moves requests from the queue to `taken` until time is up, and charges each for what is done with it. */
  *#share(taken: Request[]): Generator<Request> {
    const { limits, services } = this.#parts;
    const began = services.uptime();
    this.#tookMs = 0;
    while (this.#tookMs < SHARE_MS && taken.length < REQUESTS_PER_PASS) {
      const request = this.#requests.shift();
      if (!request) return;
      taken.push(request);
      yield request;
      const ms = services.uptime() - began - this.#tookMs;
      this.#tookMs += ms;
      limits.worked(request.payer, ms);
    }
  }

  #draft(requests: Iterable<Request>): Draft {
    const { code, ledger, clock, presence, limits } = this.#parts;
    const now = clock.now();
    // Working it out is a hundredth of a roll's cost, and only this command asks.
    const anyStepsIn = this.#requests.some(({ command }) => command.type === 'take-over');
    const terms = {
      now,
      full: isFull(this.#parts),
      toDecide: ({ payer }: Request) => (limits.mayWork(payer) ? null : refuse('rate-limited')),
      toStore: (request: Request, change: Change) => limits.store(code, request, change),
    };
    return draft(ledger, requests, terms, (room, actor) => ({
      actor,
      now,
      dice: this.#dice,
      awakeSince: clock.awakeSince,
      hostAbsent: anyStepsIn && presence.isHostAbsent(room, now),
    }));
  }

  /** For a draft that lost a race, or that only refuses: a ledger that is behind refuses wrongly. */
  async #recheck(requests: Request[], { entry, replies }: Draft): Promise<void> {
    if (entry) this.#dice.forget();
    if (!(await this.#readMissed()) && !entry) return this.#answer(replies);
    const now = this.#parts.services.uptime();
    this.#giveUpAt ??= now + CONFLICT_PATIENCE_MS;
    if (now >= this.#giveUpAt) throw new Error('Other nodes kept getting in first.');
    this.#requests = requests.concat(this.#requests);
    this.#next(true);
  }

  #answer(replies: Draft['replies']): void {
    for (const [request, outcome] of replies) request.reply(outcome);
    this.#giveUpAt = null;
    this.#next();
  }

  /** Resolves with whether there was anything to read. */
  async #readMissed(): Promise<boolean> {
    const { code, ledger, services } = this.#parts;
    const head = await services.store.head(code);
    if (head === ledger.seq) return false;
    for await (const missed of readLog(services, code, [ledger.seq, head])) {
      for (const entry of missed) this.#publish(entry);
    }
    if (head !== ledger.seq) throw new UnreadableLog('The room has gone, or its log has shrunk.');
    return true;
  }

  /** Those whose commands an entry holds pay for sending it. */
  #publishOwn(entry: Entry, own: Draft): void {
    const { limits, services } = this.#parts;
    const began = services.uptime();
    this.#publish(entry, own);
    const ms = services.uptime() - began;
    this.#tookMs += ms;
    for (const { payer, stored } of own.accepted) {
      limits.worked(payer, ms, own.accepted.length);
      stored?.();
    }
  }

  #publish(entry: Entry, own?: Draft): void {
    const { ledger, clock, services } = this.#parts;
    const before = ledger.room.state;
    ledger.add(entry, own?.after);
    if (own) services.meter.committed();
    else clock.follow(entry.at);
    const { seats, left } = ledger.room.state;
    const reseated = entry.sealed.length > 0 || seats !== before.seats || left !== before.left;
    this.#listener.commit({
      commit: publicPart(entry),
      before,
      reseated,
      accepted: own?.accepted ?? [],
    });
  }

  #report(error: unknown): void {
    this.#dice.forget();
    if (error instanceof UnreadableLog) this.#listener.lost();
    else this.#parts.services.meter.failed(error);
  }
}
