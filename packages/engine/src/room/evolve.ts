import { type DiceState, evolveDice, openDice } from '../dice-table/state.ts';
import { evolveDrive, openDrive } from '../drive/evolve.ts';
import type { DriveState } from '../drive/state.ts';
import { evolveTable, openTable } from '../table/evolve.ts';
import type { TableState } from '../table/state.ts';
import type { Commit, RoomEvent } from './events.ts';
import { evolveLobby } from './lobby.ts';

/** Everything about a room that anyone may see. */
export type RoomState = TableState | DriveState | DiceState;

/**
 * The state after an event that was committed at the time `at`. An event it does not know changes
 * nothing, so a page that is already open survives an upgrade of the server.
 */
export function evolve(state: RoomState, event: RoomEvent, at: number): RoomState {
  switch (state.kind) {
    case 'table':
      return evolveTable(evolveLobby(state, event), event, at);
    case 'drive':
      return evolveDrive(evolveLobby(state, event), event, at);
    case 'dice':
      return evolveDice(evolveLobby(state, event), event);
  }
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

function open(first: RoomEvent | undefined): RoomState {
  if (first?.type !== 'created') throw new Error('A room’s log must begin with "created".');
  switch (first.kind) {
    case 'table':
      return openTable(first);
    case 'drive':
      return openDrive(first);
    case 'dice':
      return openDice(first);
  }
}
