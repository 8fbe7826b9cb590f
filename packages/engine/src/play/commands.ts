import { accept, type Decide, holds, isHost, isPlayer } from '../room/decision.ts';
import type { SomeSettings } from '../room/kind-types.ts';
import { refuse } from '../room/refusal.ts';
import { newSeats } from '../room/seats.ts';
import { seatOf } from '../room/state.ts';
import { awaitedSince, STALLED_MS } from './deadline.ts';
import { tableSeenBy } from './roll.ts';
import { type PlayState, withChanges } from './state.ts';

// The commands that every kind of room where Beetle is played decides alike.

export const addComputers: Decide<'add-computers'> = ({ state }, { names }, _, { maxSeats }) => {
  const made = newSeats(state, names, maxSeats);
  return Array.isArray(made) ? accept(made.map((joined) => ({ ...joined, computer: true }))) : made;
};

/** A seed's one stream needs an order of rolling, and so does a turn that goes on. */
export const clashIn = (settings: SomeSettings & { seed?: number | null | undefined }): boolean =>
  !!settings.together && (!!settings.rollAgain || typeof settings.seed === 'number');

export const configure: Decide<'configure', PlayState> = ({ state }, command) => {
  const settings = withChanges(state.settings, command);
  if (clashIn({ ...settings, seed: state.seed })) return refuse('settings-clash');
  return accept([{ type: 'configured', settings, ...(command.once && { once: true }) }]);
};

export const pause: Decide<'pause', PlayState> = ({ state }, { paused }) =>
  state.phase === 'playing' ? accept([{ type: 'paused', paused }]) : refuse('not-playing');

/** Any player may turn it on for someone who has stalled a table, in case the host is not looking. */
export const autoRoll: Decide<'auto-roll', PlayState> = (room, { seat, on }, context) => {
  const table = tableSeenBy(room.state, seat);
  const since = table?.turn === seat ? awaitedSince(room.state, table, context.awakeSince) : null;
  const stalled = since !== null && context.now >= since + STALLED_MS;
  const helps = on && stalled && isPlayer(room, context);
  if (!helps && !holds(room, seat, context) && !isHost(room, context)) {
    return refuse('not-your-seat');
  }
  const found = seatOf(room.state, seat);
  if (!found) return refuse('no-seat');
  return found.computer ? refuse('computer-seat') : accept([{ type: 'auto-set', seat, on }]);
};
