import {
  applyChange,
  byteLength,
  type Change,
  type Command,
  type Context,
  decide,
  type Holder,
  isRoll,
  type Room,
  type RoomEvent,
  type RoomState,
  refuse,
  type Sealed,
} from '@beetle/engine';
import { type Outcome, refuse as putOff } from '@beetle/protocol';
import type { Ledger } from './log/ledger.ts';
import type { Entry } from './store/store.ts';

/** Allowed even in a log that is full, so that its last secret can be revealed. */
const CLOSING: readonly Command['type'][] = ['end', 'reveal'];

export interface Request {
  /** The clock's commands have no id: the turn that they name is enough to stop a repeat. */
  readonly command: Command & { readonly id?: string };
  readonly actor: Holder;
  /** Called only when no new commit carries the command's id. */
  readonly reply: (outcome: Outcome) => void;
}

/** Decisions that hold only if the log has not moved on. None of it may be shown before then. */
export interface Draft {
  /** Null if nothing was accepted. */
  readonly entry: Entry | null;
  readonly after: Room<RoomState>;
  /** The requests that the entry answers. */
  readonly accepted: readonly Request[];
  readonly replies: readonly (readonly [Request, Outcome])[];
}

interface Terms {
  readonly now: number;
  readonly full: boolean;
  /** Counts bytes that are not rolls, if the actor may store so many just now. By default they may. */
  readonly mayStore?: ((actor: Holder, bytes: number) => boolean) | undefined;
}

const sizeOf = ({ events, sealed, drawings }: Change): number =>
  byteLength(JSON.stringify([events, sealed, drawings]));

/** Decides waiting requests in order, each seeing the ones before it, into one entry. */
export function draft(
  ledger: Ledger,
  requests: readonly Request[],
  { now, full, mayStore }: Terms,
  contextFor: (room: Room<RoomState>, actor: Holder) => Context,
): Draft {
  const entry = {
    seq: ledger.seq + 1,
    at: now,
    ids: [] as string[],
    events: [] as RoomEvent[],
    sealed: [] as Sealed[],
    drawings: undefined as Change['drawings'],
  };
  const replies: [Request, Outcome][] = [];
  const accepted: Request[] = [];
  let after = ledger.room;
  for (const request of requests) {
    const { id } = request.command;
    if (id !== undefined && entry.ids.includes(id)) {
      accepted.push(request);
      continue;
    }
    if (id !== undefined && ledger.has(id)) {
      replies.push([request, { ok: true }]);
      continue;
    }
    const closing = CLOSING.includes(request.command.type);
    const decision =
      full && !closing
        ? refuse('room-used-up')
        : decide(after, request.command, contextFor(after, request.actor));
    if (!decision.ok) {
      replies.push([request, decision]);
      continue;
    }
    const free = closing || !mayStore || decision.events.some(isRoll);
    if (!free && !mayStore(request.actor, sizeOf(decision))) {
      replies.push([request, putOff('rate-limited')]);
      continue;
    }
    after = applyChange(after, decision, now);
    accepted.push(request);
    if (id !== undefined) entry.ids.push(id);
    entry.events.push(...decision.events);
    entry.sealed.push(...decision.sealed);
    if (decision.drawings) entry.drawings = [...(entry.drawings ?? []), ...decision.drawings];
  }
  return { entry: entry.events.length > 0 ? entry : null, after, accepted, replies };
}
