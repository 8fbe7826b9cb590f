import { accept, type Decide, holds } from '../room/decision.ts';
import { withInk } from '../room/drawing.ts';
import { refuse } from '../room/refusal.ts';
import { countOf } from '../rules/parts.ts';
import { beetleAt, drawingKey } from './gallery.ts';
import { beetleOf } from './roll.ts';
import type { PlayState } from './state.ts';
import { firstSeatOf } from './table.ts';

/** Every version of a part counts. A beetle's share is two hundred of the largest. */
export const MAX_BEETLE_INK = 2 ** 20;
/** Half of what a room may store, so that drawing never stops play. */
export const MAX_ROOM_INK = 64 * 2 ** 20;

export const draw: Decide<'draw', PlayState> = (room, command, context) => {
  const { state, vault } = room;
  const { seat, game, part, index, strokes } = command;
  if (!holds(room, seat, context)) return refuse('not-your-seat');
  if (!state.settings.drawing) return refuse('drawing-off');
  if (game !== state.game?.number) return refuse('stale');
  const player = beetleOf(state, seat);
  if (!player) return refuse('not-in-game');
  if (index >= countOf(player.parts, part)) return refuse('not-won');
  const drawing = { game, beetle: firstSeatOf(player), part, index, strokes };
  const { all, beetles } = withInk(vault.ink, drawing);
  if (all > MAX_ROOM_INK || (beetles[drawing.beetle] ?? 0) > MAX_BEETLE_INK) {
    return refuse('out-of-ink');
  }
  return { ...accept([{ type: 'drew', seat, game, part, index }]), drawings: [drawing] };
};

/** With `revision`, a host passes only the drawing that they were looking at. */
export const hideDrawing: Decide<'hide-drawing', PlayState> = ({ state }, command) => {
  const { seat, game, hidden, revision } = command;
  const latest = state.game?.number ?? 0;
  if (game < 1 || game > latest) return refuse('stale');
  if (seat < 1 || seat > state.joins) return refuse('no-seat');
  const now = state.gallery.revisions[beetleAt(state, game, seat)] ?? 0;
  if (!hidden && game === latest && (revision ?? now) !== now) return refuse('stale');
  return accept([
    { type: 'drawing-hidden', seat, game, hidden, ...(game < latest && { recount: true }) },
  ]);
};

/** A second vote takes the place of the first. */
export const vote: Decide<'vote', PlayState> = (room, { seat, game, for: chosen }, context) => {
  const { state } = room;
  if (!holds(room, seat, context)) return refuse('not-your-seat');
  if (!state.settings.drawing) return refuse('drawing-off');
  if (game !== state.game?.number) return refuse('stale');
  const player = beetleOf(state, chosen);
  const beetle = player ? firstSeatOf(player) : 0;
  const { revisions, hidden } = state.gallery;
  const isOnShow = revisions[beetle] && !hidden[drawingKey(game, beetle)];
  if (state.phase === 'playing' || chosen === seat || !isOnShow) return refuse('bad-vote');
  return accept([{ type: 'voted', seat, game, for: chosen }]);
};
