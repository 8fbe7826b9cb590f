import {
  type Address,
  type Connection,
  type KeptCommand,
  KeptCommands,
  type View,
} from '@beetle/client';
import type { Command, RoomEvent, SeatId } from '@beetle/engine';
import type { CommandMessage, Outcome, RefusalCode, RefusalReason } from '@beetle/protocol';
import { type Signal, signal } from '@preact/signals';
import { createContext } from 'preact';
import { useContext } from 'preact/hooks';
import { isOnDevice, roomPath } from '../navigation/paths.ts';
import { BASE, urlOf } from '../platform/base.ts';
import { storage } from '../platform/storage.ts';
import { onWake } from '../platform/wake.ts';
import { reloadOnce } from '../transport/reloading.ts';
import { connect } from '../transport/rooms.ts';
import { EvidenceLog } from './evidence.ts';
import { fetchShareBase, pickedBase } from './inviting/network.ts';
import { commandsKey, guardWork } from './work.ts';

const NOTICE_MS = 6000;

/** Someone else, or another tab, got there first. The screen already shows what came of it. */
const LOST_RACES: readonly RefusalCode[] = [
  'stale',
  'already-playing',
  'not-playing',
  'not-your-turn',
];

/** The latest refusal that is worth telling, for a few seconds. */
class Notice {
  readonly #refusal = signal<RefusalReason | null>(null);
  #timer: ReturnType<typeof setTimeout> | undefined;

  get refusal(): RefusalReason | null {
    return this.#refusal.value;
  }

  post(refusal: RefusalReason): void {
    if (LOST_RACES.includes(refusal.code)) return;
    clearTimeout(this.#timer);
    this.#refusal.value = refusal;
    this.#timer = setTimeout(() => {
      this.#refusal.value = null;
    }, NOTICE_MS);
  }
}

/** Something that outlives a room's screens, and ends with the stay. */
type Helper = object & { close?(): void };

/** A beetle's drawing that this device keeps, and that the room would not take. */
export interface RefusedDrawing {
  readonly game: number;
  readonly seat: SeatId;
  readonly refusal: RefusalReason;
  sendAgain(): void;
  discard(): void;
}

/** A page's stay in one room. A component that reads its getters is redrawn when they change. */
export class RoomSession {
  readonly code: string;
  /** This browser keeps the room, so no other device can come to it. */
  readonly onDevice: boolean;
  /** The page can send nothing. */
  readonly onlyWatches: boolean;
  readonly evidenceLog: EvidenceLog;
  readonly refusedDrawings = signal<readonly RefusedDrawing[]>([]);
  readonly #connection: Connection;
  readonly #view: Signal<View>;
  readonly #shareBase = signal<string | null>(null);
  readonly #notice = new Notice();
  readonly #helpers: Helper[] = [];
  readonly #kept: KeptCommands | null;
  readonly #unsaved = signal<readonly KeptCommand[]>([]);
  readonly #stops: (() => void)[];

  /** With `watch`, or without a token, the page only watches. */
  constructor(code: string, { token, watch }: Pick<Address, 'token' | 'watch'>) {
    this.code = code;
    this.onDevice = isOnDevice(code);
    this.onlyWatches = !token || !!watch;
    this.evidenceLog = new EvidenceLog(code, storage);
    this.#connection = connect({ room: code, token, watch });
    this.#view = signal(this.#connection.view);
    this.#connection.subscribe((view, commits) => this.evidenceLog.see(view, commits));
    this.#connection.subscribe((view) => this.#onView(view));
    this.#kept = this.onlyWatches
      ? null
      : new KeptCommands(this.#connection, storage, commandsKey(code), {
          changed: () => this.#listUnsaved(),
          sent: (message, outcome) => this.#witness(message, outcome),
        });
    this.#listUnsaved();
    this.#stops = [
      onWake(() => this.#connection.reconnect()),
      storage.watch(commandsKey(code), () => this.#listUnsaved()),
      guardWork(code),
    ];
  }

  /** The work that this device keeps for the room, oldest first. Any with a `refusal` waits for the person. */
  get unsaved(): readonly KeptCommand[] {
    return this.#unsaved.value;
  }

  /** Sends a kept command that was refused, over whatever the room now holds. */
  sendAgain(id: string): void {
    this.#kept?.sendAgain(id);
  }

  /** Lets go of a kept command that was refused. */
  discard(id: string): void {
    this.#kept?.discard(id);
  }

  get view(): View {
    return this.#view.value;
  }

  /** The link for other devices. Null until the server has said which address they can reach. */
  get link(): string | null {
    const base = this.#shareBase.value;
    return base && urlOf(roomPath(this.code), pickedBase(base));
  }

  /** The latest refusal from `act`, for a few seconds. */
  get notice(): RefusalReason | null {
    return this.#notice.refusal;
  }

  /** The room's time, which every time in the state and in presence is on. */
  serverNow(): number {
    return performance.now() + this.view.clockOffset;
  }

  /** Whether a command of this type could go now: the link is up and none is unanswered. */
  canSend(type: Command['type']): boolean {
    const { status, pending } = this.view;
    return status === 'online' && !pending.some((command) => command.type === type);
  }

  /** For a form that shows a refusal itself. A command that carries someone's work outlasts the page. */
  send(command: Command): Promise<Outcome> {
    return (this.#kept ?? this.#connection).send(command);
  }

  /** For a button: a refusal becomes the room's notice. */
  act(command: Command, then?: (outcome: Outcome) => void): void {
    void this.send(command).then((outcome) => {
      if (!outcome.ok) this.#notice.post(outcome);
      then?.(outcome);
    });
  }

  get reactions(): Pick<Connection, 'react' | 'onReactions'> {
    return this.#connection;
  }

  /** Calls back with each event that happens from now on. Returns a function that stops it. */
  onEvent(listener: (event: RoomEvent) => void): () => void {
    return this.#connection.subscribe((_, commits) => {
      for (const { events } of commits) for (const event of events) listener(event);
    });
  }

  /** The stay's one instance of a class. The caller names it, so its code can be loaded late. */
  helper<Kind extends Helper>(Class: new (room: RoomSession) => Kind): Kind {
    const found = this.#helpers.find((each): each is Kind => each instanceof Class);
    if (found) return found;
    const made = new Class(this);
    this.#helpers.push(made);
    return made;
  }

  close(): void {
    for (const helper of this.#helpers) helper.close?.();
    for (const stop of this.#stops) stop();
    this.#connection.close();
  }

  #listUnsaved(): void {
    this.#unsaved.value = this.#kept?.all ?? [];
  }

  #witness(message: CommandMessage, outcome: Promise<Outcome>): void {
    if (!('nonce' in message && message.nonce)) return;
    const accepted = this.evidenceLog.offer(message.nonce, message.id);
    void outcome.then(({ ok }) => ok && accepted());
  }

  #onView(view: View): void {
    const before = this.#view.peek();
    const arrived = view.status === 'online' && before.status !== 'online';
    this.#view.value = view;
    if (view.outdated || view.refusal?.code === 'bad-version') reloadOnce();
    // Asked on every connect, since a restarted server may be on another network.
    if (!this.onDevice && (arrived || view.site !== before.site)) void this.#learnShareBase();
  }

  async #learnShareBase(): Promise<void> {
    this.#shareBase.value = (await fetchShareBase()) ?? this.#shareBase.peek() ?? BASE;
  }
}

export const RoomContext = createContext<RoomSession | null>(null);

/** The room that the component is drawn in. */
export function useRoom(): RoomSession {
  const room = useContext(RoomContext);
  if (!room) throw new Error('This component belongs inside a room.');
  return room;
}
