import type { KindModel } from '../room/kind.ts';
import type { RoomKind, RoomState } from '../room/kind-types.ts';
import type { Commit, RoomEvent } from '../room/messages.ts';
import { evolveBase } from '../room/state.ts';
import type { Summary } from '../room/view.ts';
import * as models from './all-models.ts';

const MODELS: { readonly [Name in RoomKind]: KindModel<Name> } = { ...models };

const modelOf = <Name extends RoomKind>(kind: Name): KindModel<Name> => MODELS[kind];

/** The version of the logs that this release writes. It reads every earlier one too. */
export const LOG_VERSION = 3;

export const ROOM_KINDS = Object.keys(MODELS) as readonly RoomKind[];

/** Seats at once, by kind of room. */
export const MAX_SEATS = Object.fromEntries(
  ROOM_KINDS.map((kind) => [kind, MODELS[kind].maxSeats]),
) as Readonly<Record<RoomKind, number>>;

/**
 * The state after an event that was committed at the time `at`. An event it does not know changes
 * nothing, so a page that is already open survives an upgrade of the server.
 */
export function evolve(state: RoomState, event: RoomEvent, at: number): RoomState {
  return modelOf(state.kind).evolve(evolveBase(state, event), event, at);
}

/** The state after a commit. Null stands for a room before its first commit. */
export function applyCommit(
  state: RoomState | null,
  { events, at }: Pick<Commit, 'events' | 'at'>,
): RoomState {
  let next = state ?? open(events[0]);
  for (const event of events) next = evolve(next, event, at);
  return next;
}

/** The same for a replica, which may hold only a view of the state and be sent only its share. */
export function followCommit(
  state: RoomState,
  commit: Pick<Commit, 'events' | 'at'> & { readonly summary?: Summary },
): RoomState {
  const next = applyCommit(state, commit);
  return modelOf(next.kind).follow?.(next, commit.summary) ?? next;
}

function open(first: RoomEvent | undefined): RoomState {
  if (first?.type !== 'created') throw new Error('A room’s log must begin with "created".');
  return modelOf(first.kind).open(first);
}
