import { artistOf, type PlayState, rulesOf, termsOfGame } from '@beetle/engine';
import type { Strokes } from '../../art/ink/Ink.tsx';
import { sketchOf } from '../../art/ink/Ink.tsx';
import type { RoomSession } from '../../room/session.ts';
import { pageOf } from './Drawn.tsx';
import { partsOn, type Sheet } from './spots.ts';

const NONE: Strokes = new Map();

/** All that it takes to show a drawing of any game. */
export function subjectOf(room: RoomSession, state: PlayState, sheet: Sheet) {
  const { game, beetle } = sheet;
  const terms = termsOfGame(state.lineups, game);
  const page = pageOf(room, state, game, beetle);
  return {
    seat: artistOf(state, game, beetle) ?? beetle,
    terms,
    freehand: !!terms.freehand,
    rules: rulesOf(terms),
    parts: partsOn(state, sheet),
    strokes: page?.strokes ?? NONE,
    sketch: page?.sketch ?? sketchOf(NONE),
  };
}

export type Subject = ReturnType<typeof subjectOf>;
