import { accept, type Decide, holds } from '../room/decision.ts';
import type { SeatId } from '../room/messages.ts';
import { refuse } from '../room/refusal.ts';
import type { PlayState } from './state.ts';

// Who is drawing just now, and how long a table waits for them.

/** The most that drawing adds to one turn. */
export const DRAWING_GRACE_MS = 45_000;

/** A pad takes its device's whole screen, so it also keeps that device's other players from rolling. */
export const atPad: Decide<'at-pad', PlayState> = (room, { seat, on }, context) => {
  const { state } = room;
  if (!holds(room, seat, context)) return refuse('not-your-seat');
  if (on && !state.settings.drawing) return refuse('drawing-off');
  if (!state.game) return refuse('not-playing');
  const others = state.game.race ? [] : state.seats.map(({ id }) => id);
  const sharers = others.filter((id) => id !== seat && holds(room, id, context));
  return accept([{ type: 'at-pad', seat, on, ...(sharers.length > 0 && { sharers }) }]);
};

/** The seats that say they are drawing. A device that has gone cannot say otherwise. */
export const artistsIn = ({ seats, settings, gallery }: PlayState): SeatId[] =>
  settings.drawing
    ? seats.map(({ id }) => id).filter((id) => gallery.pads?.[id]?.until === null)
    : [];

/**
 * When a wait for a seat that began at `from` is counted from: once its device has stopped drawing,
 * or else after the grace. A race waits for nobody.
 */
export function afterDrawing(state: PlayState, seat: SeatId, from: number): number {
  const { game, settings, gallery } = state;
  if (!gallery.pads || !settings.drawing || game?.race) return from;
  const ends = Object.entries(gallery.pads)
    .filter(([artist, { sharers }]) => +artist === seat || sharers?.includes(seat))
    .map(([, { until }]) => until ?? Infinity);
  return Math.min(Math.max(from, ...ends), from + DRAWING_GRACE_MS);
}
