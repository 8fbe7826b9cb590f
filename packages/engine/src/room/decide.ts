import { decideDice } from '../dice-table/decide.ts';
import { decideDrive, endOfDriveGame } from '../drive/decide.ts';
import { decideTable } from '../table/decide.ts';
import { endOf } from '../table/play.ts';
import { type Command, HOST_COMMANDS } from './commands.ts';
import {
  accept,
  type Change,
  CLOCK,
  type Context,
  type Decision,
  isHost,
  type Room,
} from './decision.ts';
import { tablesIn } from './due.ts';
import { applyCommit, type RoomState } from './evolve.ts';
import { claim, handBack, offer, passHost, takeOver } from './handover.ts';
import { refuse } from './refusal.ts';
import {
  addComputers,
  autoRoll,
  comeBack,
  join,
  leave,
  remove,
  rename,
  reorder,
} from './seating.ts';
import { EMPTY_VAULT, evolveVault } from './vault.ts';

/** What a command would add to a room's log, or why it is refused. Changes nothing itself. */
export function decide(room: Room<RoomState>, command: Command, context: Context): Decision {
  const allowed =
    context.actor === CLOCK || !HOST_COMMANDS.includes(command.type) || isHost(room, context);
  if (!allowed) return refuse('not-host');
  const decision = decideLobby(room, command, context);
  return decision ? endIfDeserted(room, decision, context) : decideKind(room, command, context);
}

/** The room after a change. Null stands for a room before its first. */
export function applyChange(
  room: Room<RoomState> | null,
  { events, sealed }: Change,
  at: number,
): Room<RoomState> {
  return {
    state: applyCommit(room?.state ?? null, { events, at }),
    vault: sealed.reduce(evolveVault, room ? room.vault : EMPTY_VAULT),
  };
}

/** Null if the command is not one that every kind of room shares. */
function decideLobby(room: Room<RoomState>, command: Command, context: Context): Decision | null {
  switch (command.type) {
    case 'join':
      return join(room, command, context);
    case 'add-computers':
      return addComputers(room, command);
    case 'rename':
      return rename(room, command, context);
    case 'leave':
      return leave(room, command, context);
    case 'return':
      return comeBack(room, command, context);
    case 'remove':
      return remove(room, command, context);
    case 'reorder':
      return reorder(room, command);
    case 'lock':
      return accept([{ type: 'locked', locked: command.locked }]);
    case 'auto-roll':
      return autoRoll(room, command, context);
    case 'offer':
      return offer(room, command, context);
    case 'claim':
      return claim(room, command, context);
    case 'hand-back':
      return handBack(room, command);
    case 'pass-host':
      return passHost(room, command);
    case 'take-over':
      return takeOver(room, context);
    default:
      return null;
  }
}

function decideKind(
  { state, vault }: Room<RoomState>,
  command: Command,
  context: Context,
): Decision {
  switch (state.kind) {
    case 'table':
      return decideTable({ state, vault }, command, context);
    case 'drive':
      return decideDrive({ state, vault }, command, context);
    case 'dice':
      return decideDice({ state, vault }, command, context);
  }
}

/** A game ends when the last person who could roll in it goes. */
function endIfDeserted({ state }: Room<RoomState>, decision: Decision, context: Context): Decision {
  if (!decision.ok || state.phase !== 'playing') return decision;
  const after = applyCommit(state, { events: decision.events, at: context.now });
  if (after.kind === 'dice' || tablesIn(after).some(({ turn }) => turn !== null)) return decision;
  const ending = after.kind === 'drive' ? endOfDriveGame(after, context) : endOf(after, context);
  return accept([...decision.events, ...ending], decision.sealed);
}
