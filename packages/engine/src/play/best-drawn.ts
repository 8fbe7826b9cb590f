import type { SeatId } from '../room/messages.ts';
import { personOf } from '../room/state.ts';
import type { PlayState } from './state.ts';
import { talliesIn, type VoteCount } from './votes.ts';

/** All the votes that one person has had, and their best-liked beetle, which had `most` of them. */
interface Praise extends VoteCount {
  readonly seat: SeatId;
  readonly most: number;
}

/** Whoever has had the most votes over all games. */
export function bestDrawn(state: PlayState): Praise[] {
  const people = new Map<SeatId, Praise>();
  for (const tally of talliesIn(state).sort((a, b) => a.beetle - b.beetle)) {
    const seat = personOf(state, tally.beetle)?.id;
    if (!seat) continue;
    const before = people.get(seat);
    const best = before && before.most > tally.votes ? before : { ...tally, most: tally.votes };
    people.set(seat, { ...best, seat, votes: (before?.votes ?? 0) + tally.votes });
  }
  const top = Math.max(...[...people.values()].map(({ votes }) => votes));
  return [...people.values()].filter(({ votes }) => votes === top);
}
