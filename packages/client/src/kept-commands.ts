import { anySeatOf, type Command, type RoomState } from '@beetle/engine';
import type { CommandMessage, Outcome, Refusal, RefusalReason } from '@beetle/protocol';
import type { Connection } from './connection.ts';
import { newCommandId } from './outbox.ts';
import { editsOf, isWork, type Work } from './work.ts';

/** Text by key, which outlasts a page and is shared by the device's tabs. */
export interface Shelf {
  get(key: string): string | null;
  set(key: string, value: string): void;
  remove(key: string): void;
  keys(start: string): string[];
}

export interface KeptCommand {
  readonly id: string;
  readonly command: Work;
  /** Its place among the device's others. */
  readonly order: number;
  /** Those of the seats that it is about, which may be gone by the time it is reported. */
  readonly names: readonly string[];
  /** By field, the values that its sender knew of, and so meant to replace. */
  readonly replaces: Readonly<Record<string, readonly string[]>>;
  /** It is not sent again, and stays until it is discarded. */
  readonly refusal?: RefusalReason;
  /** It was held back here, since it would have undone something newer. */
  readonly overtaken?: boolean;
}

interface Listener {
  /** `all` has changed. */
  changed(): void;
  /** A kept command has been given to the connection, for the first time or again. */
  sent(message: CommandMessage, outcome: Promise<Outcome>): void;
}

const OVERTAKEN: Refusal = {
  ok: false,
  code: 'stale',
  message: 'That has been changed since.',
  retry: false,
};

/**
 * Keeps each command that carries work on a shelf until it is stored. Every tab sends all that it
 * finds there, in the same order and with the same ids, so the room takes each once.
 */
export class KeptCommands {
  readonly #connection: Connection;
  readonly #shelf: Shelf;
  readonly #prefix: string;
  readonly #listener: Listener;
  /** Those that this tab is seeing through, and whether the form that sent each may have gone. */
  readonly #sending = new Map<string, { isLate: boolean }>();

  constructor(connection: Connection, shelf: Shelf, prefix: string, listener: Listener) {
    this.#connection = connection;
    this.#shelf = shelf;
    this.#prefix = prefix;
    this.#listener = listener;
    connection.onLink = (state) => this.#onLink(state);
  }

  /** Oldest first. */
  get all(): KeptCommand[] {
    return this.#shelf
      .keys(this.#prefix)
      .flatMap((key) => this.#read(key) ?? [])
      .sort((a, b) => a.order - b.order);
  }

  /** As `Connection.send`, except that a command which stays kept when the connection ends is never answered. */
  send(command: Command): Promise<Outcome> {
    return this.#send(command, false);
  }

  /** Sends one that was refused as if it were new. A second refusal is kept as the first was. */
  sendAgain(id: string): void {
    const kept = this.#read(this.#prefix + id);
    if (kept) void this.#send(kept.command, true);
    this.discard(id);
  }

  discard(id: string): void {
    this.#shelf.remove(this.#prefix + id);
    this.#listener.changed();
  }

  #send(command: Command, isLate: boolean): Promise<Outcome> {
    const { state } = this.#connection.view;
    if (!state || !isWork(command)) return this.#connection.send(command);
    // What another tab has left is older, and so must go first.
    const earlier = this.all;
    const left = earlier.filter(({ id }) => !this.#sending.has(id));
    const twin = left.find((kept) => !kept.refusal && isSameJoin(kept.command, command));
    for (const kept of left) if (kept !== twin) this.#resume(kept, state, earlier);
    if (twin) return this.#seeThrough(twin, isLate);
    const kept = {
      id: newCommandId(),
      command,
      order: Math.max(0, ...earlier.map(({ order }) => order)) + 1,
      names: namesIn(command, state),
      replaces: knownValues(command, state, this.#connection.view.pending),
    };
    this.#write(kept);
    return this.#seeThrough(kept, isLate);
  }

  #onLink(state: RoomState): void {
    for (const sending of this.#sending.values()) sending.isLate = true;
    const all = this.all;
    for (const kept of all) this.#resume(kept, state, all);
  }

  #resume(kept: KeptCommand, state: RoomState, all: readonly KeptCommand[]): void {
    const isSending = this.#sending.has(kept.id);
    const refusal = kept.refusal ?? (isOvertaken(kept, state, all) ? OVERTAKEN : null);
    if (!refusal) {
      if (!isSending) void this.#seeThrough(kept, true);
      return;
    }
    if (!kept.refusal) this.#write({ ...kept, refusal, overtaken: true });
    if (isSending) this.#connection.withdraw(kept.id, { ...refusal, ok: false, retry: false });
  }

  #seeThrough({ id, command }: KeptCommand, isLate: boolean): Promise<Outcome> {
    this.#sending.set(id, { isLate });
    const outcome = new Promise<Outcome>((resolve) => {
      void this.#connection.send(command, id).then((answer) => {
        const { status } = this.#connection.view;
        if (!answer.ok && (status === 'closed' || status === 'refused')) return;
        this.#settle(id, answer);
        resolve(answer);
      });
    });
    this.#listener.sent({ ...command, id }, outcome);
    return outcome;
  }

  #settle(id: string, outcome: Outcome): void {
    const isLate = this.#sending.get(id)?.isLate;
    this.#sending.delete(id);
    const { state } = this.#connection.view;
    const kept = this.#read(this.#prefix + id);
    if (!kept) return;
    if (outcome.ok || !isLate || (state && isDone(kept, state))) this.discard(id);
    else if (!kept.refusal) this.#write({ ...kept, refusal: outcome });
  }

  #write(kept: KeptCommand): void {
    this.#shelf.set(this.#prefix + kept.id, JSON.stringify(kept));
    this.#listener.changed();
  }

  /** Null if it is missing or damaged. The server checks the command's fields. */
  #read(key: string): KeptCommand | null {
    try {
      const kept: KeptCommand = JSON.parse(this.#shelf.get(key) ?? '');
      const lists = [kept.names, ...Object.values(kept.replaces)];
      const isSound = key === this.#prefix + kept.id && lists.every(Array.isArray);
      return isSound && isWork(kept.command) ? kept : null;
    } catch {
      return null;
    }
  }
}

/** Someone who gets no answer in one tab tries again in another, and wants only one seat. */
const isSameJoin = (a: Work, b: Work): boolean =>
  a.type === 'join' && b.type === 'join' && a.name === b.name;

function namesIn(command: Work, state: RoomState): string[] {
  const seats = 'seats' in command ? command.seats : 'seat' in command ? [command.seat] : [];
  return (command.type === 'vote' ? [command.for] : seats).flatMap(
    (seat) => (seat && anySeatOf(state, seat)?.name) || [],
  );
}

/** What each field that a command edits holds now, or will once the commands before it are stored. */
function knownValues(command: Work, state: RoomState, pending: readonly Command[]) {
  const coming = pending.flatMap((earlier) => editsOf(earlier, state));
  const comingTo = (field: string) =>
    coming.filter((edit) => edit.field === field).map(({ wanted }) => wanted);
  return Object.fromEntries(
    editsOf(command, state).map(({ field, now }) => [field, [now, ...comingTo(field)]]),
  );
}

/** Whether a field holds something that its sender did not know of, and that this device did not send. */
function isOvertaken(kept: KeptCommand, state: RoomState, all: readonly KeptCommand[]): boolean {
  const isOwn = (field: string, value: string) =>
    all
      .filter(({ order, refusal }) => order >= kept.order && !refusal)
      .flatMap(({ command }) => editsOf(command, state))
      .some((edit) => edit.field === field && edit.wanted === value);
  return editsOf(kept.command, state).some(
    ({ field, now }) => !kept.replaces[field]?.includes(now) && !isOwn(field, now),
  );
}

/** The room already has it as it was wanted, so its refusal loses nothing. */
function isDone({ command }: KeptCommand, state: RoomState): boolean {
  const edits = editsOf(command, state);
  return edits.length > 0 && edits.every(({ now, wanted }) => now === wanted);
}
