import type { RoomEvent, SeatId } from '../room/messages.ts';
import { anySeatOf } from '../room/state.ts';
import { beetleAt, drawingKey } from './gallery.ts';
import type { Ballot, PlayState } from './state.ts';

export const EMPTY_BALLOT: Ballot = { votes: {}, tallies: {}, voided: [] };

/** Call before the event has changed the game. */
export function evolveBallot(state: PlayState, event: RoomEvent): Ballot {
  const { ballot } = state;
  switch (event.type) {
    case 'started':
      return closedBallot(state);
    case 'voted': {
      const beetle = beetleAt(state, event.game, event.for);
      return { ...ballot, votes: { ...ballot.votes, [event.seat]: beetle } };
    }
    case 'drawing-hidden': {
      if (!event.recount) return ballot;
      const key = drawingKey(event.game, event.seat);
      const others = ballot.voided.filter((each) => each !== key);
      return { ...ballot, voided: event.hidden ? [...others, key] : others };
    }
    default:
      return ballot;
  }
}

/** The ballot with the latest game's votes put among the earlier ones. */
function closedBallot(state: PlayState): Ballot {
  const { votes, tallies, voided } = state.ballot;
  const game = state.game?.number ?? 0;
  const tally: Record<SeatId, number> = {};
  for (const voter of votersIn(state)) {
    const beetle = votes[voter] ?? 0;
    // A hall's phones hear only of their own tables' ink, and its prize must not move once shown.
    if (!state.game?.race && state.gallery.blank?.[beetle]) continue;
    tally[beetle] = (tally[beetle] ?? 0) + 1;
  }
  const keys = Object.keys(tally).map((beetle) => drawingKey(game, +beetle));
  return {
    votes: {},
    tallies: keys.length > 0 ? { ...tallies, [game]: tally } : tallies,
    voided: [...voided, ...keys.filter((key) => state.gallery.hidden[key])],
  };
}

/** Who has voted in the latest game, and has not been removed. */
export const votersIn = (state: PlayState): SeatId[] =>
  Object.keys(state.ballot.votes)
    .map(Number)
    .filter((voter) => anySeatOf(state, voter));

/** The votes that count, for one beetle of one game. */
export interface VoteCount {
  readonly game: number;
  readonly beetle: SeatId;
  readonly votes: number;
}

/** Every beetle that has votes and is not hidden, oldest game first. */
export function talliesIn(state: PlayState): VoteCount[] {
  const { tallies, voided } = closedBallot(state);
  return Object.entries(tallies)
    .flatMap(([game, tally]) =>
      Object.entries(tally).map(([beetle, votes]) => ({ game: +game, beetle: +beetle, votes })),
    )
    .filter(({ game, beetle }) => !voided.includes(drawingKey(game, beetle)));
}
