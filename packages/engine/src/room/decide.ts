import { decideTable } from '../table/decide.ts';
import type { Command } from './commands.ts';
import type { Change, Context, Decision, Room } from './decision.ts';
import { applyCommit, type RoomState } from './evolve.ts';
import { join } from './join.ts';
import { EMPTY_VAULT, evolveVault } from './vault.ts';

/** What a command would add to a room's log, or why it is refused. Changes nothing itself. */
export function decide(room: Room<RoomState>, command: Command, context: Context): Decision {
  if (command.type === 'join') return join(room, command, context);
  return decideTable(room, command, context);
}

/** The room after a change. Null stands for a room before its first. */
export function applyChange(
  room: Room<RoomState> | null,
  { events, sealed }: Change,
  at: number,
): Room<RoomState> {
  return {
    state: applyCommit(room?.state ?? null, { events, at }),
    vault: sealed.reduce(evolveVault, room?.vault ?? EMPTY_VAULT),
  };
}
