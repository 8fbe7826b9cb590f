import {
  beetlesIn,
  beetlesOf,
  bestDrawn,
  drawingKey,
  isFinal,
  isVotingClosed,
  type PlayState,
  type RoomState,
  type SeatId,
  standingsOf,
  talliesIn,
} from '@beetle/engine';
import { album as words } from '../../i18n/compiled/album.ts';
import { standings } from '../../i18n/compiled/standings.ts';
import { table } from '../../i18n/compiled/table.ts';
import { terms } from '../../i18n/compiled/terms.ts';
import { headingOf } from '../../play/ending/SaveGroup.tsx';
import {
  honoured,
  isDrawn,
  type Sitter,
  winningBeetle,
  worksOf,
} from '../../play/ending/sitters.ts';
import { nameOf } from '../../room/Name.tsx';

export type AlbumState = Extract<RoomState, PlayState>;

/** A heading in the album, and the beetles under it. */
export interface Spread {
  /** 0 for the honours. */
  readonly game: number;
  readonly heading: string;
  readonly sitters: readonly Sitter[];
}

const gamesIn = ({ game }: PlayState): number[] =>
  Array.from({ length: game?.number ?? 0 }, (_, index) => index + 1);

/** The honours, if any have been won, and then every game. */
export function spreadsOf(state: AlbumState): Spread[] {
  const stars = merged([...championsOf(state), ...bestDrawnOf(state)]);
  const tallies = talliesIn(state);
  const games = gamesIn(state).map((game) => {
    const sitters = honoured(state, worksShown(state, game), tallies);
    const outcome = outcomeOf(state, game, sitters);
    return { game, sitters, heading: [headingOf(state, game), ...outcome].join(' · ') };
  });
  return stars.length > 0 ? [{ game: 0, heading: words.honours, sitters: stars }, ...games] : games;
}

/** A beetle that has both honours is shown once. */
function merged(stars: readonly Sitter[]): Sitter[] {
  const byWork = new Map<string, Sitter>();
  for (const star of stars) {
    const key = drawingKey(star.game, star.beetle);
    const { medals = [], note = star.note } = byWork.get(key) ?? {};
    byWork.set(key, { ...star, medals: [...medals, ...(star.medals ?? [])], note });
  }
  return [...byWork.values()];
}

/** A whole table if anyone at it drew, and of a hall only those who drew. The winner comes first. */
function worksShown(state: AlbumState, game: number) {
  if (!state.gallery.drawnIn[game]) return [];
  const winner = winningBeetle(state, game);
  const all = worksOf(state, game, beetlesIn(state.lineups, game)).sort(
    (a, b) => Number(b.beetle === winner) - Number(a.beetle === winner),
  );
  const drawn = all.filter((work) => isDrawn(state, work));
  return state.kind === 'table' && drawn.length > 0 ? all : drawn;
}

/** Words for how a game ended, unless a medal under the heading says so. */
function outcomeOf(state: AlbumState, game: number, sitters: readonly Sitter[]): string[] {
  if (game === state.game?.number && state.phase === 'playing') return [words.underWay];
  const seat = state.winners[game];
  if (!seat) return [terms.noWinner];
  const winner = winningBeetle(state, game);
  const isShown = sitters.some(({ beetle }) => beetle === winner);
  return isShown ? [] : [table.wins({ name: nameOf(state, seat) })];
}

/** At a table, whoever has won most games so far. A drive has one only when it is over. */
function leadersOf(state: AlbumState): { seat: SeatId; note: string }[] {
  if (state.kind === 'drive') {
    const top = isFinal(state) ? standingsOf(state).filter(({ rank }) => rank === 1) : [];
    return top.map(({ seat, total }) => ({ seat, note: terms.points({ count: total }) }));
  }
  const people = [...state.seats, ...state.left].map(({ id }) => id);
  const count = Math.max(1, ...people.map((seat) => state.wins[seat] ?? 0));
  const note = standings.gamesWon({ count });
  return people.filter((seat) => state.wins[seat] === count).map((seat) => ({ seat, note }));
}

/** Each is shown with the last beetle that they drew and won with, or else the last that they drew or had. */
function championsOf(state: AlbumState): Sitter[] {
  return leadersOf(state).flatMap(({ seat, note }) => {
    const all = gamesIn(state).flatMap((game) =>
      worksOf(state, game, beetlesOf(state, game, seat)),
    );
    const drawn = all.filter((work) => isDrawn(state, work));
    const won = drawn.filter(({ game, beetle }) => winningBeetle(state, game) === beetle);
    const work = won.at(-1) ?? drawn.at(-1) ?? all.at(-1);
    return work ? { ...work, medals: [standings.champions({ count: 1 })], note } : [];
  });
}

function bestDrawnOf(state: AlbumState): Sitter[] {
  const isDecided = state.kind !== 'drive' || isVotingClosed(state);
  return (state.settings.drawing && isDecided ? bestDrawn(state) : []).map(
    ({ game, beetle, seat, votes }) => ({
      game,
      beetle,
      artist: seat,
      medals: [standings.bestDrawn],
      note: standings.bestDrawnReason({ count: votes }),
    }),
  );
}
