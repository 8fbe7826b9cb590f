import { tablesIn } from '../../play/state.ts';
import type { SeatId } from '../../room/messages.ts';
import { anySeatOf } from '../../room/state.ts';
import type { DriveState } from './state.ts';
import { missingTotals } from './totals.ts';

/** The paper players whose cards are owed for a game, by default the last that has ended. */
export function owedIn(state: DriveState, game = state.results.length): SeatId[] {
  const paper = state.results[game - 1]?.paper;
  const cards = paper && !paper.deferred ? Object.entries(paper.cards) : [];
  return cards.flatMap(([seat, card]) => (card === null && anySeatOf(state, +seat) ? +seat : []));
}

/** The number of every game for which a card is owed. */
export const owedGames = (state: DriveState): number[] =>
  state.results.map((_, index) => index + 1).filter((game) => owedIn(state, game).length > 0);

/** Those whose totals are asked for, which is not until the last game has been played. */
export const owedTotals = (state: DriveState): SeatId[] =>
  isOver(state) ? missingTotals(state) : [];

/** Whether a card counts as 0 only because the drive went on without it. */
export const isSkipped = ({ results }: DriveState, game: number, seat: SeatId): boolean =>
  results[game - 1]?.paper?.skipped?.includes(seat) ?? false;

/** Whether the hall is between games, and waiting for a card of any game or for a total. */
export const isScoring = (state: DriveState): boolean =>
  state.phase === 'finished' && (owedGames(state).length > 0 || owedTotals(state).length > 0);

/** Whether it is waiting for one of the game that has just ended, on which the moves depend. */
export const awaitsLastCards = (state: DriveState): boolean =>
  state.phase === 'finished' && owedIn(state).length > 0;

/** Whether the drive is over and its scores are all in. */
export const isFinal = (state: DriveState): boolean => isOver(state) && !isScoring(state);

/** Whether the last game has been played, unless the host adds another. */
export const isOver = ({ phase, results, settings }: DriveState): boolean =>
  phase === 'finished' && results.length >= settings.games;

const DAY_MS = 24 * 60 * 60 * 1000;

/** Rooms are kept for good, and a guest must not come back and change last term's results. */
export function isHistory(state: DriveState, now: number): boolean {
  const lastMove = Math.max(...tablesIn(state).map(({ since }) => since));
  return isOver(state) && now - lastMove > DAY_MS;
}

export const isVotingClosed = ({ votingClosed }: DriveState): boolean => votingClosed;
