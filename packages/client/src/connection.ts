import {
  type Command,
  type Commit,
  type Holdings,
  LOG_VERSION,
  type RoomState,
} from '@beetle/engine';
import type {
  Clock,
  CommandMessage,
  Outcome,
  Presence,
  Reaction,
  Refusal,
  RefusalReason,
  Reply,
  SentCommit,
  Site,
  Snapshot,
} from '@beetle/protocol';
import { Outbox } from './outbox.ts';
import { advance } from './replica.ts';
import { type Address, CLOSED, type Link, type Transport } from './transport.ts';
import { Watchdog } from './watchdog.ts';

/** `connecting` lasts until the first snapshot. `refused` and `closed` are final. */
type Status = 'connecting' | 'online' | 'offline' | 'refused' | 'closed';

/** All that a client knows about a room. Replaced whole on every change. */
export interface View {
  readonly status: Status;
  readonly seq: number;
  /** Null until the first snapshot, and kept while offline. */
  readonly state: RoomState | null;
  /** Always as of `seq`, like the state. */
  readonly you: Holdings;
  readonly presence: Presence | null;
  /** Commands sent and not yet answered. */
  readonly pending: readonly CommandMessage[];
  /** Why the connection was refused, or why it or a pending command is being tried again. */
  readonly refusal: RefusalReason | null;
  /** Add this to `performance.now()`, which setting the date does not move, to get the room's time. */
  readonly clockOffset: number;
  /** For `due` and `deadlineAt`. */
  readonly awakeSince: number;
  /** The server is of another build than this client began with, so a page should load itself again. */
  readonly outdated: boolean;
  /** The server's last word that its address for guests has changed. */
  readonly site?: Site;
}

/** `commits` holds those that have just been applied: none after a snapshot or any other change. */
type Listener = (view: View, commits: readonly Commit[]) => void;

const UNKNOWN: View = {
  status: 'connecting',
  seq: 0,
  state: null,
  you: { seats: [], host: false },
  presence: null,
  pending: [],
  refusal: null,
  clockOffset: 0,
  awakeSince: 0,
  outdated: false,
};

const KNOCK_AGAIN_MS = 5000;

const timesOf = ({ now, awakeSince }: Clock) => ({
  clockOffset: now - performance.now(),
  awakeSince,
});

/** One client's connection to one room: it keeps a replica current and sees commands through. */
export class Connection {
  readonly #link: Link;
  readonly #outbox = new Outbox((message) => this.#transmit(message));
  readonly #watchdog = new Watchdog(() => this.reconnect());
  readonly #listeners = new Set<Listener>();
  /** Reactions change nothing in the view, and have one listener. */
  onReactions: ((reactions: readonly Reaction[]) => void) | null = null;
  /** Called with a new link's state, before anything is sent on it. */
  onLink: ((state: RoomState) => void) | null = null;
  #view = UNKNOWN;
  #snapshot: Snapshot | null = null;
  /** The latest `you`, which is ahead of the view's until its commit arrives. */
  #you = UNKNOWN.you;
  #build: string | undefined;
  #openedAt = 0;
  #ending: Refusal | null = null;
  #knock: ReturnType<typeof setTimeout> | undefined;

  constructor(transport: Transport, address: Address) {
    this.#link = transport(
      { lean: true, ...address },
      {
        snapshot: (snapshot) => {
          this.#snapshot = snapshot;
        },
        you: (you) => this.#onYou(you),
        commits: (commits) => this.#onCommits(commits),
        presence: (presence) => this.#update({ presence }),
        clock: (clock) => this.#update(timesOf(clock)),
        reply: (reply) => this.#onReply(reply),
        reactions: (reactions) => this.onReactions?.(reactions),
        site: (site) => this.#update({ site }),
        opened: () => {
          this.#openedAt = performance.now();
        },
        dropped: () => this.#onDropped(),
        refused: (reason) => this.#onRefused(reason),
      },
    );
  }

  get view(): View {
    return this.#view;
  }

  /** Calls the listener on every change. Returns a function that stops it. */
  subscribe(listener: Listener): () => void {
    this.#listeners.add(listener);
    return () => this.#listeners.delete(listener);
  }

  /** Resolves once the command is stored or refused for good, across any number of reconnects. */
  send(command: Command, id?: string): Promise<Outcome> {
    if (this.#ending) return Promise.resolve(this.#ending);
    const outcome = this.#outbox.add(command, id);
    this.#update({});
    return outcome;
  }

  /** Gives a pending command its final answer from here, so that it is not sent again. */
  withdraw(id: string, outcome: Outcome): void {
    this.#answer(id, outcome);
    this.#update({});
  }

  /** One made while offline would come too late to mean anything. */
  react(reaction: Reaction): void {
    if (this.#view.status === 'online') this.#link.react(reaction);
  }

  /** Starts afresh at once. For a page that wakes or changes network: its link may be dead. */
  reconnect(): void {
    clearTimeout(this.#knock);
    if (!this.#ending) this.#link.restart();
  }

  close(): void {
    this.#end('closed', CLOSED);
  }

  #transmit(message: CommandMessage): void {
    if (this.#view.status !== 'online') return;
    this.#watchdog.sent(message.id);
    this.#link.send(message);
  }

  /** A snapshot waits for the `you` behind it, and any other `you` for the commits behind it. */
  #onYou(you: Holdings): void {
    this.#you = you;
    if (this.#snapshot) this.#resume(this.#snapshot, you);
  }

  #resume({ seq, state, v, build, ...clock }: Snapshot, you: Holdings): void {
    this.#snapshot = null;
    // One that comes in mid-link follows the answers to all that has been stored.
    const isNewLink = this.#view.status !== 'online';
    if (isNewLink) this.onLink?.(state);
    this.#view = {
      ...this.#view,
      status: 'online',
      seq,
      state,
      you,
      ...timesOf(clock),
    };
    if (isNewLink) {
      this.#watchdog.measure(this.#openedAt);
      this.#outbox.resend();
    }
    this.#build ??= build;
    this.#update({ refusal: null, outdated: v > LOG_VERSION || build !== this.#build });
  }

  #onCommits(commits: readonly SentCommit[]): void {
    const { seq, state } = this.#view;
    if (!state) return;
    const { replica, applied, gap } = advance({ seq, state }, commits);
    // What came before a gap may not match any `you`, and the new snapshot will hold it.
    if (gap) {
      this.reconnect();
      return;
    }
    let { clockOffset } = this.#view;
    for (const { at, ids } of applied) {
      // A snapshot that was slow to arrive set the clock late.
      clockOffset = Math.max(clockOffset, at - performance.now());
      for (const id of ids) this.#answer(id, { ok: true });
      this.#watchdog.heard(at - clockOffset);
    }
    this.#update({ ...replica, you: this.#you, clockOffset, refusal: null }, applied);
  }

  #answer(id: string, outcome: Outcome): void {
    this.#watchdog.answered(id);
    this.#outbox.answer(id, outcome);
  }

  #onReply({ id, ...outcome }: Reply): void {
    if (id !== null) this.#answer(id, outcome);
    this.#update({ refusal: !outcome.ok && outcome.retry ? outcome : null });
  }

  #onDropped(): void {
    this.#snapshot = null;
    this.#watchdog.stop();
    if (this.#view.status === 'online') this.#update({ status: 'offline' });
  }

  #onRefused(refusal: RefusalReason): void {
    if (refusal.code === 'rate-limited') {
      this.#knock = setTimeout(() => this.reconnect(), KNOCK_AGAIN_MS);
      this.#update({ refusal });
    } else {
      this.#end('refused', refusal);
    }
  }

  #end(status: Status, { code, message }: RefusalReason): void {
    if (this.#ending) return;
    clearTimeout(this.#knock);
    this.#ending = { ok: false, code, message, retry: false };
    this.#outbox.drain(this.#ending);
    this.#update({ status, refusal: { code, message } });
    this.#link.close();
  }

  #update(change: Partial<View>, commits: readonly Commit[] = []): void {
    this.#view = { ...this.#view, ...change, pending: this.#outbox.commands };
    for (const listener of this.#listeners) listener(this.#view, commits);
  }
}
