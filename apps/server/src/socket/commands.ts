import { type Denial, deny, idOf, type Outcome, parseCommand } from '@beetle/protocol';
import type { Monitor } from '../monitor.ts';
import { onEvent } from './intake.ts';
import type { RoomSocket } from './types.ts';

/**
 * Answers every message from a socket: with a refusal here, or by passing it to the room.
 * `objection` is asked about each well-formed command from a token.
 */
export function takeCommands(
  socket: RoomSocket,
  objection: () => Denial | null,
  monitor: Monitor,
): void {
  onEvent(socket, (name, input) => {
    const reply = (outcome: Outcome) => {
      if (!outcome.ok) monitor.refused(outcome.code);
      socket.emit('reply', { id: idOf(input), ...outcome });
    };
    try {
      const denial = name === 'command' ? take(socket, input, objection, reply) : NOT_A_COMMAND;
      if (denial) reply(denial);
    } catch (error) {
      // Socket.IO would let this end the process.
      monitor.failed(error);
      reply(deny('unavailable'));
    }
  });
  // Without a listener, a client's own event named "error" is thrown by Node.
  socket.on('error', ignore);
}

function ignore(): void {}

const NOT_A_COMMAND = deny('bad-message', 'The only message to send is "command".');

function take(
  { data: { lease, holder, watching } }: RoomSocket,
  input: unknown,
  objection: () => Denial | null,
  reply: (outcome: Outcome) => void,
): Denial | null {
  const parsed = parseCommand(input);
  if (!parsed.ok) return parsed;
  if (holder === null || watching) return deny('spectator');
  const denial = objection();
  if (!denial) lease.room.authority.submit({ command: parsed.value, actor: holder, reply });
  return denial;
}
