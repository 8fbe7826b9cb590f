import { tallyOf } from '../../play/evolve.ts';
import type { Winner } from '../../play/state.ts';
import type { Player } from '../../play/table.ts';
import type { Removed, Restored, SeatId } from '../../room/messages.ts';
import { completeParts } from '../../rules/parts.ts';
import { rulesOf } from '../../rules/rules.ts';
import { pointsFor, worthOf } from './scoring.ts';
import type { DriveGame, DriveResult, DriveState, PaperResult, Score, Scored } from './state.ts';

// A drive's scores: how they are written down, and how they follow a player from seat to seat.

/** Adds the result of the game that has just ended. A removed player's score is only kept aside. */
export function withResult(state: DriveState, game: DriveGame): DriveState {
  const { number, winner, tables } = game;
  const full = worthOf(game, completeParts(rulesOf(game)));
  const deferred = state.settings.totalsAtEnd;
  const terms = { cards: {}, full, byWins: game.scoring === 'wins', ...(deferred && { deferred }) };
  function scoreOf({ seat, parts, place, out, paper }: Player): Score {
    const line = { game: number, seat, left: out };
    if (!paper) return { ...line, points: pointsFor(game, parts, place === 1) };
    const card = place === 1 ? full : out && state.revision < 3 ? 0 : null;
    return { ...line, card, points: pointsOn(terms, card, place === 1) };
  }
  const players = tables.flatMap((table) => table.players);
  const aside = tables.flatMap(({ aside = {} }) => Object.entries(aside));
  const scoresAside = { ...state.scoresAside };
  for (const [removed, { player }] of aside) {
    const score = { ...scoreOf(player), left: true };
    scoresAside[Number(removed)] = [...(scoresAside[Number(removed)] ?? []), score];
  }
  const unmoved = hasPaper(game);
  const blank = { winner, scores: {}, ...(unmoved && { paper: terms }) };
  const result = written(state, blank, players.map(scoreOf));
  return { ...state, scoresAside, unmoved, results: [...state.results, result] };
}

/** Whether anyone began a game on paper, even if they have since been removed. */
export const hasPaper = ({ tables }: DriveGame): boolean =>
  tables.some(
    ({ players, aside = {} }) =>
      players.some(({ paper }) => paper) || Object.values(aside).some(({ player }) => player.paper),
  );

const pointsOn = ({ byWins }: PaperResult, card: number | null, won: boolean): number | null =>
  byWins && card !== null ? Number(won) : card;

/** The last game's moves wait again for a card that has been rubbed out, unless it is left for the totals. */
export function withScored(state: DriveState, scored: Scored): DriveState {
  const { game, seat, points, skipped, by } = scored;
  const isOwed = points === null && !state.results[game - 1]?.paper?.deferred;
  const unmoved = state.unmoved || (isOwed && game === state.game?.number);
  return withCard({ ...state, unmoved }, game, seat, points, { by, ...(skipped && { skipped }) });
}

/** Writes down a paper player's card, or with null asks for it again. */
function withCard(
  state: DriveState,
  game: number,
  seat: SeatId,
  card: number | null,
  marks: Pick<Score, 'skipped' | 'by'> = {},
): DriveState {
  const { paper, left = [] } = state.results[game - 1] ?? {};
  if (!paper) return state;
  const points = pointsOn(paper, card, state.winners[game] === seat);
  return withScores(state, [{ game, seat, card, points, left: left.includes(seat), ...marks }]);
}

/** Gives a game to another paper player, or to nobody. Whoever had it has their own card back, or owes it. */
export function withCall(state: DriveState, game: number, seat: SeatId | null): DriveState {
  const winner = seat === null ? null : { seat, turns: 0 };
  const { [game]: former, ...winners } = state.winners;
  const paper = state.results[game - 1]?.paper;
  if (!paper) return state;
  const { cards, full, displaced = null } = paper;
  const typed = seat === null || paper.skipped?.includes(seat) ? null : (cards[seat] ?? null);
  const corrected = { winner, paper: { ...paper, displaced: typed } };
  const results = state.results.map((each, index) =>
    index + 1 === game ? { ...each, ...corrected } : each,
  );
  const isLast = state.game?.number === game;
  const named = {
    ...state,
    ...tallyOf(seat === null ? winners : { ...winners, [game]: seat }),
    results,
    ...(isLast && state.game && { unmoved: true, game: withWinner(state.game, winner) }),
  };
  const kept = former === undefined ? null : (cards[former] ?? null);
  const withdrawn =
    former === undefined ? named : withCard(named, game, former, kept === full ? displaced : kept);
  return seat === null ? withdrawn : withCard(withdrawn, game, seat, full);
}

const withWinner = (game: DriveGame, winner: Winner | null): DriveGame => ({
  ...game,
  winner,
  tables: game.tables.map((table) => ({
    ...table,
    players: table.players.map((each) => ({
      ...each,
      place: each.seat === winner?.seat ? 1 : null,
    })),
  })),
});

/** `into` has the removed seat's score in every game that it played, but for any that `into` had won. */
export function mergeScores(
  state: DriveState,
  { seat, into }: Removed,
  winners: DriveState['winners'],
): DriveState {
  if (into === undefined) return state;
  const played = scoresOf(state, seat).filter(
    ({ points, card }) => points !== null || card === null,
  );
  const replaced = scoresOf(state, into).filter(({ game }) => played.some((s) => s.game === game));
  const handBack = state.handBacks[seat];
  if (state.revision < 3 || !handBack) {
    const scoresAside = { ...state.scoresAside, [seat]: [...played, ...replaced] };
    return withScores({ ...state, scoresAside }, moved(played, into));
  }
  // An undo takes back the games that were handed over as they then stand, corrections and all.
  const isWon = ({ game }: Score) => winners[game] === into;
  const won = played.filter((score) => !isWon(score)).map(({ game }) => game);
  const merged = {
    ...state,
    handBacks: { ...state.handBacks, [seat]: { ...handBack, won } },
    scoresAside: {
      ...state.scoresAside,
      [seat]: [...played.filter(isWon), ...replaced.filter((score) => !isWon(score))],
    },
  };
  return withScores(merged, [...moved(played, into), ...replaced.filter(isWon)]);
}

/** `handBacks` are as they were before the event. */
export function restoreScores(
  state: DriveState,
  event: Restored,
  handBacks: DriveState['handBacks'],
): DriveState {
  const { [event.seat]: kept = [], ...scoresAside } = state.scoresAside;
  const { since = 0, won = [] } = handBacks[event.seat] ?? {};
  const isTheirs = ({ game }: Score) =>
    game >= since || (state.revision >= 3 && won.includes(game));
  const theirs = event.from ? scoresOf(state, event.from.seat).filter(isTheirs) : [];
  return withScores({ ...state, scoresAside }, [...moved(theirs, event.seat), ...kept]);
}

const scoresOf = ({ results }: DriveState, seat: SeatId): Score[] =>
  results.map(({ scores, left = [], paper }, index) => ({
    game: index + 1,
    seat,
    points: scores[seat] ?? null,
    left: left.includes(seat),
    ...(paper && seat in paper.cards && { card: paper.cards[seat] }),
    ...(paper?.skipped?.includes(seat) && { skipped: true }),
    ...(paper?.typedBy?.[seat] && { by: paper.typedBy[seat] }),
  }));

const moved = (scores: readonly Score[], seat: SeatId): Score[] =>
  scores.flatMap((score) => [
    { ...score, seat },
    { game: score.game, seat: score.seat, points: null, left: false },
  ]);

/** Writes the scores in, in order, and names each game's winner as the tally of wins does. */
function withScores(state: DriveState, changes: readonly Score[]): DriveState {
  const results = state.results.map((result, index) => {
    const seat = state.winners[index + 1];
    const winner = result.winner && seat !== undefined ? { ...result.winner, seat } : null;
    const own = changes.filter(({ game }) => game === index + 1);
    const isSame = own.length === 0 && winner?.seat === result.winner?.seat;
    return isSame ? result : written(state, { ...result, winner }, own);
  });
  return { ...state, results };
}

function written(
  { revision }: DriveState,
  result: DriveResult,
  lines: readonly Score[],
): DriveResult {
  const { winner, paper } = result;
  const [scores, cards, gone] = [{ ...result.scores }, { ...paper?.cards }, new Set(result.left)];
  const unseen = new Set(paper?.skipped);
  const typedBy = { ...paper?.typedBy };
  for (const { seat, points, left, card, skipped, by } of lines) {
    if (points === null) delete scores[seat];
    else scores[seat] = points;
    if (card === undefined) delete cards[seat];
    else cards[seat] = card;
    if (left) gone.add(seat);
    else gone.delete(seat);
    if (skipped) unseen.add(seat);
    else unseen.delete(seat);
    if (by && card !== null) typedBy[seat] = by;
    else delete typedBy[seat];
  }
  return {
    winner,
    scores,
    ...(revision >= 2 && gone.size > 0 && { left: inOrder(gone) }),
    ...(paper && { paper: withCards(paper, cards, unseen, typedBy) }),
  };
}

const withCards = (
  { skipped: _, typedBy: __, ...terms }: PaperResult,
  cards: PaperResult['cards'],
  skipped: ReadonlySet<SeatId>,
  typedBy: NonNullable<PaperResult['typedBy']>,
): PaperResult => ({
  ...terms,
  cards,
  ...(skipped.size > 0 && { skipped: inOrder(skipped) }),
  ...(Object.keys(typedBy).length > 0 && { typedBy }),
});

const inOrder = (seats: ReadonlySet<SeatId>): SeatId[] => [...seats].sort((a, b) => a - b);
