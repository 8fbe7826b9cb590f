import {
  applyChange,
  type Change,
  type Command,
  type Context,
  decide,
  type Holder,
  type Room,
  type RoomEvent,
  type RoomState,
  refuse,
  type Sealed,
} from '@beetle/engine';
import type { Outcome, Refusal } from '@beetle/protocol';
import type { Ledger } from './log/ledger.ts';
import type { Entry } from './store/store.ts';

/** Allowed even in a log that is full, so that its last secret can be revealed. */
export const isClosing = ({ type }: Command): boolean => ['end', 'lift', 'reveal'].includes(type);

/** Who pays for a command. A token is free to make, so it names none of these. */
export interface Payer {
  readonly address: string;
  /** A room's hosts have one, and everyone else another. The clock has none. */
  readonly pool?: string;
  /** The sender's first seat, or the host role. */
  readonly seat?: string | undefined;
}

export interface Request {
  /** The clock's commands have no id: the turn that they name is enough to stop a repeat. */
  readonly command: Command & { readonly id?: string };
  readonly actor: Holder;
  readonly payer: Payer;
  /** Called only when no new commit carries the command's id. */
  readonly reply: (outcome: Outcome) => void;
  /** Called when one does. */
  readonly stored?: () => void;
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
  /** Each gives any reason why a request must wait, before it is decided and once it is accepted. */
  readonly toDecide?: (request: Request) => Refusal | null;
  readonly toStore?: (request: Request, change: Change) => Refusal | null;
}

/** Decides waiting requests in order, each seeing the ones before it, into one entry. */
export function draft(
  ledger: Ledger,
  requests: Iterable<Request>,
  { now, full, toDecide, toStore }: Terms,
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
    const decision =
      full && !isClosing(request.command)
        ? refuse('room-used-up')
        : (toDecide?.(request) ?? decide(after, request.command, contextFor(after, request.actor)));
    if (!decision.ok) {
      replies.push([request, decision]);
      continue;
    }
    const putOff = toStore?.(request, decision);
    if (putOff) {
      replies.push([request, putOff]);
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
