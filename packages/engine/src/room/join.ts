import type { Join } from './commands.ts';
import { accept, type Context, type Decision, type Room } from './decision.ts';
import type { RoomState } from './evolve.ts';
import { MAX_JOINS, MAX_SEATS } from './limits.ts';
import { checkName, distinctName } from './names.ts';
import { refuse } from './refusal.ts';

/** Gives the sender a new seat, in any phase: one made during a game waits for the next. */
export function join({ state }: Room<RoomState>, command: Join, { actor }: Context): Decision {
  const checked = checkName(command.name);
  if (!checked.ok) return checked;
  if (state.seats.length >= MAX_SEATS[state.kind]) return refuse('room-full');
  if (state.joins >= MAX_JOINS) return refuse('room-used-up');
  const seat = state.joins + 1;
  const taken = state.seats.map(({ name }) => name);
  const name = distinctName(checked.name, taken);
  const nonce = command.nonce === undefined ? {} : { nonce: command.nonce };
  return accept(
    [{ type: 'joined', seat, name, ...nonce }],
    [{ type: 'seat', seat, holder: actor }],
  );
}
