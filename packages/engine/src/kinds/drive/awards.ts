import type { RoomEvent, SeatId } from '../../room/messages.ts';
import { personOf } from '../../room/state.ts';
import {
  AWARDS,
  type AwardGiven,
  type AwardShown,
  type AwardStage,
  type DriveState,
  type OwnAward,
} from './state.ts';

// The organiser's own awards, and how far the prize-giving has come.

export const MAX_OWN_AWARDS = 12;

/** The organiser's awards come after this one, and so before the places. */
export const OWN_AWARDS_FOLLOW = 'winners';

/** Where a stage comes in the evening. Before the first award, -1. */
export const orderOf = (stage: AwardStage): number =>
  stage === 'none' ? -1 : AWARDS.indexOf(stage);

export const ownAwardOf = ({ ownAwards }: DriveState, title: string | null): OwnAward | undefined =>
  ownAwards.find((award) => award.title === title);

/** Who has an award now: not anyone removed, and after a hand-back the seat that they carry on in. */
export const winnersOf = (state: DriveState, { seats }: OwnAward): SeatId[] => [
  ...new Set(seats.flatMap((seat) => personOf(state, seat)?.id ?? [])),
];

export function evolveAwards(state: DriveState, event: RoomEvent): DriveState {
  switch (event.type) {
    case 'started':
      return { ...state, ownShown: [] };
    case 'award-given':
      return withGiven(state, event);
    case 'award-shown':
      return withShown(state, event);
    default:
      return state;
  }
}

function withGiven(state: DriveState, { title, seats, was = title }: AwardGiven): DriveState {
  const old = ownAwardOf(state, was);
  const given = seats.length > 0 ? [{ title, seats: seatsToKeep(state, old, seats) }] : [];
  const ownAwards = old
    ? state.ownAwards.flatMap((award) => (award === old ? given : award))
    : [...state.ownAwards, ...given];
  const ownShown = state.ownShown.map((shown) =>
    shown.title === was ? { ...shown, title: given[0]?.title ?? null } : shown,
  );
  return { ...state, ownAwards, ownShown };
}

/** Whoever keeps an award keeps it in the seat that won it, so that a hand-back can still be undone. */
function seatsToKeep(state: DriveState, old: OwnAward | undefined, seats: readonly SeatId[]) {
  if (!old) return seats;
  const winners = winnersOf(state, old);
  const isSame = winners.length === seats.length && seats.every((id) => winners.includes(id));
  if (isSame) return old.seats;
  const kept = old.seats.filter((seat) => seats.includes(personOf(state, seat)?.id ?? 0));
  return [...kept, ...seats.filter((seat) => !winners.includes(seat))];
}

/** Going back to an award puts all that came after it out of sight again. */
function withShown(state: DriveState, { award, title }: AwardShown): DriveState {
  const votingClosed = state.votingClosed || orderOf(award) >= orderOf('drawn');
  const shown = state.ownShown.filter((each) => each.title !== null);
  const again = shown.findIndex((each) => each.title === title);
  const ownShown =
    title === undefined
      ? shown.filter(({ after }) => orderOf(after) < orderOf(award))
      : [...(again < 0 ? shown : shown.slice(0, again)), { title, after: award }];
  return { ...state, award, ownShown, votingClosed };
}
