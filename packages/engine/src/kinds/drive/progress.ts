import type { SeatId } from '../../room/messages.ts';
import { anySeatOf } from '../../room/state.ts';
import type { DriveState } from './state.ts';

/** The paper players whose cards are owed for a game, by default the last that has ended. */
export function owedIn(state: DriveState, game = state.results.length): SeatId[] {
  const cards = Object.entries(state.results[game - 1]?.paper?.cards ?? {});
  return cards.flatMap(([seat, card]) => (card === null && anySeatOf(state, +seat) ? +seat : []));
}

/** The number of every game for which a card is owed. */
export const owedGames = (state: DriveState): number[] =>
  state.results.map((_, index) => index + 1).filter((game) => owedIn(state, game).length > 0);

/** Whether a card counts as 0 only because the drive went on without it. */
export const isSkipped = ({ results }: DriveState, game: number, seat: SeatId): boolean =>
  results[game - 1]?.paper?.skipped?.includes(seat) ?? false;

/** Whether the hall is between games, and waiting for a card of any game. */
export const isScoring = (state: DriveState): boolean =>
  state.phase === 'finished' && owedGames(state).length > 0;

/** Whether it is waiting for one of the game that has just ended, on which the moves depend. */
export const awaitsLastCards = (state: DriveState): boolean =>
  state.phase === 'finished' && owedIn(state).length > 0;

/** Whether the drive is over and its scores are all in. */
export const isFinal = (state: DriveState): boolean => isOver(state) && !isScoring(state);

/** Whether the last game has been played, unless the host adds another. */
export const isOver = ({ phase, results, settings }: DriveState): boolean =>
  phase === 'finished' && results.length >= settings.games;

export const isVotingClosed = ({ votingClosed }: DriveState): boolean => votingClosed;
