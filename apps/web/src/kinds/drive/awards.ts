import {
  AWARDS,
  type Award,
  bestDrawn,
  boobyPrizeOf,
  type DriveState,
  isVotingClosed,
  type Standing,
  standingsOf,
} from '@beetle/engine';

/** The awards for a rank, from the top. */
export const PLACES = ['first', 'second', 'third'] as const;

/** Who has a place, or the booby prize. Where only wins score, all without one are level, and have neither. */
export function takersOf(
  state: DriveState,
  award: Award,
  standings = standingsOf(state),
): Standing[] {
  // The settings are for the next game, and may have changed since the prizes were won.
  const byWins = state.game?.scoring === 'wins';
  if (award === 'booby') return byWins ? [] : boobyPrizeOf(standings);
  return standings.filter(
    ({ rank, total }) => PLACES[rank - 1] === award && (total > 0 || !byWins),
  );
}

/** How many could still vote for the best drawn. Until that is none, it has not been won. */
export const electorateOf = (state: DriveState): number =>
  state.settings.drawing && !isVotingClosed(state)
    ? state.seats.filter(({ computer, paper, held }) => !computer && (!paper || held)).length
    : 0;

/** The awards that somebody has won, in the order in which they are given, and then the summary. */
function awardsOf(state: DriveState): Award[] {
  const standings = standingsOf(state);
  const isWon: Partial<Record<Award, boolean>> = {
    drawn: state.settings.drawing && bestDrawn(state).length > 0,
    winners: state.results.some(({ winner }) => winner),
    all: true,
  };
  return AWARDS.filter((award) => isWon[award] ?? takersOf(state, award, standings).length > 0);
}

/** Where an award comes in the evening. Before the first, -1. */
const orderOf = (award: Award | 'none'): number => (award === 'none' ? -1 : AWARDS.indexOf(award));

export const awardAfter = (state: DriveState, award: Award | 'none'): Award | undefined =>
  awardsOf(state).find((each) => orderOf(each) > orderOf(award));

export const awardBefore = (state: DriveState, award: Award | 'none'): Award | 'none' =>
  awardsOf(state)
    .filter((each) => orderOf(each) < orderOf(award))
    .pop() ?? 'none';
