import type { Besides, Command, LobbyCommand } from './commands.ts';
import { accept, type Context, type Decision, type Room } from './decision.ts';
import { claim, handBack, offer, passHost, takeOver } from './handover.ts';
import { addComputers, autoRoll, comeBack, join, leave, remove, rename, reorder } from './seats.ts';
import type { Lobby } from './state.ts';

/** Null if the command is not one that every kind of room shares. */
export function decideLobby(
  room: Room<Lobby>,
  command: Command,
  context: Context,
): Decision | null {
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
      command satisfies Besides<LobbyCommand>;
      return null;
  }
}
