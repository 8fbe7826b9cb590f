import {
  accept,
  type Context,
  type Decide,
  type Decision,
  holds,
  type Room,
} from '../room/decision.ts';
import { type Drawing, type DrawingName, inkOf, withInk } from '../room/drawing.ts';
import type { CommandOf, SeatId } from '../room/messages.ts';
import { checkName } from '../room/names.ts';
import { type Refusal, refuse } from '../room/refusal.ts';
import { countOf, type Parts } from '../rules/parts.ts';
import { beetleAt, isOnShow } from './gallery.ts';
import { beetlesOf, wholeIn } from './lineups.ts';
import type { PlayEvent } from './messages.ts';
import { beetleOf, type PlayState, tablesIn } from './state.ts';
import { firstSeatOf } from './table.ts';

/** Every version of a part counts. A beetle's share is two hundred of the largest. */
export const MAX_BEETLE_INK = 2 ** 20;
/** Half of what a room may store, so that drawing never stops play. */
export const MAX_ROOM_INK = 64 * 2 ** 20;

/** The beetle that a command would draw on or name, or why it may not. */
function beetleMeant(
  room: Room<PlayState>,
  command: CommandOf<'draw' | 'name-drawing'>,
  context: Context,
): SeatId | Refusal {
  const { state } = room;
  const { seat, game } = command;
  if (!holds(room, seat, context)) return refuse('not-your-seat');
  if (!state.settings.drawing) return refuse('drawing-off');
  const latest = state.game?.number ?? 0;
  if (game < 1 || game > latest) return refuse('stale');
  const player = game === latest ? beetleOf(state, seat) : undefined;
  const own = beetlesOf(state, game, seat);
  const present = player && firstSeatOf(player);
  const beetle = command.beetle ?? present ?? own.at(-1);
  return beetle && (beetle === present || own.includes(beetle)) ? beetle : refuse('not-in-game');
}

/** Stores something of a drawing with the event that tells of it, if there is room. */
function store(
  { state, vault }: Room<PlayState>,
  event: Extract<PlayEvent, { type: 'drew' | 'drawing-named' }>,
  drawing: Drawing | DrawingName,
): Decision {
  const { game, beetle } = drawing;
  const ink = withInk(vault.ink, drawing);
  const [bytes, , inked] = inkOf(ink, game, beetle);
  if (ink.all > MAX_ROOM_INK || bytes > MAX_BEETLE_INK) return refuse('out-of-ink');
  const named = beetle !== beetleAt(state, game, event.seat) && { beetle };
  const blank = inked.length === 0 && { blank: true as const };
  return { ok: true, events: [{ ...event, ...named, ...blank }], sealed: [], drawings: [drawing] };
}

export const draw: Decide<'draw', PlayState> = (room, command, context) => {
  const { state } = room;
  const { seat, game, part, index, strokes } = command;
  const beetle = beetleMeant(room, command, context);
  if (typeof beetle !== 'number') return beetle;
  const isUnderWay = game === state.game?.number && state.phase === 'playing';
  const parts = isUnderWay ? partsWon(state, beetle) : wholeIn(state.lineups, game);
  if (index >= countOf(parts, part)) return refuse('not-won');
  const drawing = { game, beetle, part, index, strokes };
  return store(room, { type: 'drew', seat, game, part, index }, drawing);
};

/** An empty name takes the name away. */
export const nameDrawing: Decide<'name-drawing', PlayState> = (room, command, context) => {
  const { seat, game } = command;
  const beetle = beetleMeant(room, command, context);
  if (typeof beetle !== 'number') return beetle;
  const checked = command.name === '' ? ({ ok: true, name: '' } as const) : checkName(command.name);
  if (!checked.ok) return checked;
  return store(room, { type: 'drawing-named', seat, game }, { game, beetle, name: checked.name });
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
  const recount = game < latest && { recount: true as const };
  const unpassed = !hidden && command.pass === false && { pass: false as const };
  return accept([{ type: 'drawing-hidden', seat, game, hidden, ...recount, ...unpassed }]);
};

/** A second vote takes the place of the first. */
export const vote: Decide<'vote', PlayState> = (room, { seat, game, for: chosen }, context) => {
  const { state } = room;
  if (!holds(room, seat, context)) return refuse('not-your-seat');
  if (!state.settings.drawing) return refuse('drawing-off');
  if (game !== state.game?.number) return refuse('stale');
  const player = beetleOf(state, chosen);
  const beetle = player ? firstSeatOf(player) : 0;
  if (state.phase === 'playing' || chosen === seat || !isOnShow(state, game, beetle))
    return refuse('bad-vote');
  return accept([{ type: 'voted', seat, game, for: chosen }]);
};
