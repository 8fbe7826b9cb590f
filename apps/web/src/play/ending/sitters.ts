import {
  artistOf,
  beetlesOf,
  type PlayState,
  personOf,
  type SeatId,
  talliesIn,
} from '@beetle/engine';
import { drawing } from '../../i18n/compiled/drawing.ts';
import { ending as words } from '../../i18n/compiled/ending.ts';
import { standings } from '../../i18n/compiled/standings.ts';
import type { RoomSession } from '../../room/session.ts';
import type { Page } from '../drawing/album.ts';
import { pageOf } from '../drawing/Drawn.tsx';
import { isHidden } from '../drawing/spots.ts';

/** One beetle of one game. */
export interface Work {
  readonly game: number;
  /** The seat that it began in. */
  readonly beetle: SeatId;
  /** The seat that its player has now. */
  readonly artist: SeatId;
}

/** A beetle in a group picture, with words for whatever it has won. */
export interface Sitter extends Work {
  readonly medals?: readonly string[];
  readonly note?: string | undefined;
}

/** Those of a game's beetles whose players have not been removed. */
export const worksOf = (state: PlayState, game: number, beetles: readonly SeatId[]): Work[] =>
  beetles.flatMap((beetle) => {
    const artist = artistOf(state, game, beetle);
    return artist ? { game, beetle, artist } : [];
  });

/** Whether it has been drawn on or named, and that can be seen. */
export const isDrawn = (state: PlayState, work: Work): boolean =>
  state.settings.drawing &&
  !!state.gallery.drawnIn[work.game]?.includes(work.beetle) &&
  !isHidden(state, work);

/** Its drawing. An earlier game's is asked for only if there is one. */
export const pageFor = (room: RoomSession, state: PlayState, work: Work): Page | undefined =>
  work.game === state.game?.number || isDrawn(state, work)
    ? pageOf(room, state, work.game, work.beetle)
    : undefined;

/** The beetle that won a game, unless its player has been removed. */
export function winningBeetle(state: PlayState, game: number): SeatId | undefined {
  const winner = personOf(state, state.winners[game] ?? 0);
  return winner && beetlesOf(state, game, winner.id).at(-1);
}

/** Some of one game's beetles, with their votes, and medals for the winner and the best drawn of them. */
export function honoured(
  state: PlayState,
  works: readonly Work[],
  tallies = talliesIn(state),
): Sitter[] {
  const game = works[0]?.game ?? 0;
  const counted = state.settings.drawing ? tallies.filter((each) => each.game === game) : [];
  const votesOf = (work: Work) => counted.find(({ beetle }) => beetle === work.beetle)?.votes ?? 0;
  const most = Math.max(1, ...works.map(votesOf));
  const winner = winningBeetle(state, game);
  return works.map((work) => {
    const count = votesOf(work);
    const medals = [
      ...(work.beetle === winner ? [words.winner] : []),
      ...(count === most ? [standings.bestDrawn] : []),
    ];
    return { ...work, medals, ...(count > 0 && { note: drawing.votes({ count }) }) };
  });
}
