import { deny, idOf, type Outcome, parseCommand } from '@beetle/protocol';
import type { Logger } from 'pino';
import type { RoomSocket } from './types.ts';

/** Answers every message from a socket: with a refusal here, or by passing it to the room. */
export function takeCommands(socket: RoomSocket, maySend: () => boolean, log: Logger): void {
  socket.onAny((name: unknown, input: unknown) => {
    const reply = (outcome: Outcome) => socket.emit('reply', { id: idOf(input), ...outcome });
    try {
      if (name !== 'command') reply(deny('bad-message', 'The only message to send is "command".'));
      else take(socket, input, maySend, reply);
    } catch (error) {
      // Socket.IO would let this end the process.
      log.error({ err: error }, 'A command could not be handled');
      reply(deny('unavailable'));
    }
  });
  // Without a listener, a client's own event named "error" is thrown by Node.
  socket.on('error', () => {});
}

function take(
  { data: { lease, holder, watching } }: RoomSocket,
  input: unknown,
  maySend: () => boolean,
  reply: (outcome: Outcome) => void,
): void {
  const parsed = parseCommand(input);
  if (!parsed.ok) reply(parsed);
  else if (holder === null || watching) reply(deny('spectator'));
  else if (!maySend()) reply(deny('rate-limited'));
  else lease.room.submit({ command: parsed.value, actor: holder, reply });
}
