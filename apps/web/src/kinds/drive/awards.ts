import {
  AWARDS,
  type Award,
  type AwardStage,
  bestDrawn,
  boobyPrizeOf,
  type DriveState,
  isVotingClosed,
  OWN_AWARDS_FOLLOW,
  type OwnAward,
  orderOf,
  type SeatId,
  type Standing,
  standingsOf,
  winnersOf,
} from '@beetle/engine';
import { hasPhone } from './hall.ts';
import { teamsPlaced } from './teams/prizes.tsx';

/** The awards for a rank, from the top. */
export const PLACES = ['first', 'second', 'third'] as const;

/** Who has a place, or the booby prize. Where only wins score, all without one are level, and have neither. */
export function takersOf(
  state: DriveState,
  award: AwardStage,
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
  state.settings.drawing && !isVotingClosed(state) ? state.seats.filter(hasPhone).length : 0;

/** The awards that somebody has won, in the order in which they are given, and then the summary. */
function awardsOf(state: DriveState): Award[] {
  const standings = standingsOf(state);
  const isWon: Partial<Record<Award, boolean>> = {
    drawn: state.settings.drawing && bestDrawn(state).length > 0,
    winners: state.results.some(({ winner }) => winner),
    team: teamsPlaced(state, 1).length > 0,
    all: true,
  };
  return AWARDS.filter((award) => isWon[award] ?? takersOf(state, award, standings).length > 0);
}

/** The next of the awards that every drive has, or else the summary. */
export const awardAfter = (state: DriveState): Award | undefined =>
  awardsOf(state).find((each) => orderOf(each) > orderOf(state.award));

/** The organiser's awards that somebody has, each with its winners' present seats. */
export const ownAwardsOf = (state: DriveState): OwnAward[] =>
  state.ownAwards
    .map((award) => ({ ...award, seats: winnersOf(state, award) }))
    .filter(({ seats }) => seats.length > 0);

export const isShown = ({ award, ownShown }: DriveState, { title }: OwnAward): boolean =>
  award === 'all' || ownShown.some((shown) => shown.title === title);

/** One step of the prize-giving, as `show-award` names it. */
export type Slide =
  | { readonly award: AwardStage; readonly title?: undefined }
  | { readonly award: 'own'; readonly title: string };

const CURTAIN: Slide = { award: 'none' };

/** Every step up to the present one. Null stands for an award that nobody has. */
function slidesSoFar(state: DriveState): (Slide | null)[] {
  const [won, own] = [awardsOf(state), ownAwardsOf(state)];
  return AWARDS.slice(0, orderOf(state.award) + 1).flatMap((award) => [
    won.includes(award) ? { award } : null,
    ...state.ownShown
      .filter(({ after }) => after === award)
      .map(({ title }) => own.find((each) => each.title === title))
      .map((shown): Slide | null => (shown ? { award: 'own', title: shown.title } : null)),
  ]);
}

/** What the projector shows. The curtain falls on an award that is taken back. */
export const slideOf = (state: DriveState): Slide => slidesSoFar(state).pop() ?? CURTAIN;

export const slideBefore = (state: DriveState): Slide =>
  slidesSoFar(state).slice(0, -1).filter(Boolean).pop() ?? CURTAIN;

/** The organiser's awards come before the places, and one that is added later comes next. */
export function slideAfter(state: DriveState): Slide | undefined {
  const award = awardAfter(state);
  const own = ownAwardsOf(state).find((each) => !isShown(state, each));
  if (!award) return undefined;
  const isOwnDue = own && orderOf(award) > orderOf(OWN_AWARDS_FOLLOW);
  return isOwnDue ? { award: 'own', title: own.title } : { award };
}

/** Those on the podium, from the top. */
export const podiumOf = (state: DriveState, standings = standingsOf(state)): SeatId[] =>
  PLACES.flatMap((award) => takersOf(state, award, standings)).map(({ seat }) => seat);
