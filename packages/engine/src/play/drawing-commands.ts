import { accept, type Decide, holds } from '../room/decision.ts';
import { inkOf, withInk } from '../room/drawing.ts';
import type { SeatId } from '../room/messages.ts';
import { refuse } from '../room/refusal.ts';
import { countOf, type Parts } from '../rules/parts.ts';
import { beetleAt, drawingKey } from './gallery.ts';
import { beetlesOf, wholeIn } from './lineups.ts';
import { beetleOf, type PlayState, tablesIn } from './state.ts';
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
  const latest = state.game?.number ?? 0;
  if (game < 1 || game > latest) return refuse('stale');
  const player = game === latest ? beetleOf(state, seat) : undefined;
  const own = beetlesOf(state, game, seat);
  const present = player && firstSeatOf(player);
  const beetle = command.beetle ?? present ?? own.at(-1);
  if (!beetle || (beetle !== present && !own.includes(beetle))) return refuse('not-in-game');
  const isUnderWay = game === latest && state.phase === 'playing';
  const parts = isUnderWay ? partsWon(state, beetle) : wholeIn(state.lineups, game);
  if (index >= countOf(parts, part)) return refuse('not-won');
  const drawing = { game, beetle, part, index, strokes };
  const ink = withInk(vault.ink, drawing);
  const [bytes] = inkOf(ink, game, beetle);
  if (ink.all > MAX_ROOM_INK || bytes > MAX_BEETLE_INK) return refuse('out-of-ink');
  const named = beetle !== beetleAt(state, game, seat) && { beetle };
  return { ...accept([{ type: 'drew', seat, game, part, index, ...named }]), drawings: [drawing] };
};

/** Also those of a beetle that a hand-back has set aside. */
const partsWon = (state: PlayState, beetle: SeatId): Parts =>
  tablesIn(state)
    .flatMap(({ players, aside = {} }) => [
      ...players,
      ...Object.values(aside).map(({ player }) => player),
    ])
    .find((player) => firstSeatOf(player) === beetle)?.parts ?? {};

/** With `revision`, a host passes only the drawing that they were looking at. */
export const hideDrawing: Decide<'hide-drawing', PlayState> = ({ state, vault }, command) => {
  const { seat, game, hidden, revision } = command;
  const latest = state.game?.number ?? 0;
  if (game < 1 || game > latest) return refuse('stale');
  if (seat < 1 || seat > state.joins) return refuse('no-seat');
  const [, now] = inkOf(vault.ink, game, beetleAt(state, game, seat));
  if (!hidden && (revision ?? now) !== now) return refuse('stale');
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
