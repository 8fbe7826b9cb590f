import {
  applyChange,
  decide,
  type Holder,
  type Room,
  type RoomDice,
  type RoomEvent,
  type RoomState,
  refuse,
  type Sealed,
} from '@beetle/engine';
import type { CommandMessage, Outcome } from '@beetle/protocol';
import type { Entry } from '../store/store.ts';
import type { Ledger } from './ledger.ts';

/** Far beyond the longest evening, and a bound on what one room can cost to load. */
export const MAX_COMMITS = 500_000;

export interface Request {
  readonly command: CommandMessage;
  readonly actor: Holder;
  /** Called only when no new commit carries the command's id. */
  readonly reply: (outcome: Outcome) => void;
}

/** Decisions that hold only if the log has not moved on. None of it may be shown before then. */
export interface Draft {
  /** Null if nothing was accepted. */
  readonly entry: Entry | null;
  readonly after: Room<RoomState>;
  readonly replies: readonly (readonly [Request, Outcome])[];
}

/** Decides waiting requests in order, each seeing the ones before it, into one entry. */
export function draft(
  ledger: Ledger,
  requests: readonly Request[],
  dice: RoomDice,
  now: number,
): Draft {
  const ids: string[] = [];
  const events: RoomEvent[] = [];
  const sealed: Sealed[] = [];
  const replies: [Request, Outcome][] = [];
  let after = ledger.room;
  for (const request of requests) {
    const { command, actor } = request;
    if (ledger.has(command.id) || ids.includes(command.id)) {
      replies.push([request, { ok: true }]);
      continue;
    }
    const full = ledger.seq >= MAX_COMMITS;
    const decision = full ? refuse('room-used-up') : decide(after, command, { actor, now, dice });
    if (!decision.ok) {
      replies.push([request, decision]);
      continue;
    }
    after = applyChange(after, decision, now);
    ids.push(command.id);
    events.push(...decision.events);
    sealed.push(...decision.sealed);
  }
  const entry = ids.length > 0 ? { seq: ledger.seq + 1, at: now, ids, events, sealed } : null;
  return { entry, after, replies };
}
