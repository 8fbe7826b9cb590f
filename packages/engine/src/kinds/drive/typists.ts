import { tableOf } from '../../play/state.ts';
import type { SeatId } from '../../room/messages.ts';
import type { Refusal } from '../../room/refusal.ts';
import { anySeatOf, personOf } from '../../room/state.ts';
import type { Holdings } from '../../room/vault.ts';
import { vantageOf } from '../../room/view.ts';
import { isOver } from './progress.ts';
import { refuse } from './refusal.ts';
import type { DriveState, Typist } from './state.ts';
import { totalOf } from './totals.ts';

// Who may type which score. The room decides by this, and a page offers only what it allows.

/** One paper player's score in a game, or their total after it. */
export interface Card {
  readonly game: number;
  readonly seat: SeatId;
  readonly total?: boolean | undefined;
}

/** What a card holds, or null while it is missing. */
export function entryOn(state: DriveState, { game, seat, total }: Card): Entry | null {
  if (total) return totalOf(state, seat);
  const paper = state.results[game - 1]?.paper;
  const points = paper?.cards[seat] ?? null;
  if (points === null) return null;
  return { points, skipped: paper?.skipped?.includes(seat), by: paper?.typedBy?.[seat] };
}

interface Entry {
  readonly points: number;
  readonly skipped?: boolean | undefined;
  readonly by?: Typist | undefined;
}

/** As whom a device types a card, which for a host is null. Or else why it may not. */
export function typistOf(state: DriveState, you: Holdings, card: Card): Typist | null | Refusal {
  if (you.host) return null;
  if (you.scorer) return state.scoresClosed ? refuse('scoring-closed') : { scorer: you.scorer };
  const held = vantageOf(you);
  if (held.length === 0 || !state.results[card.game - 1]) return refuse('not-host');
  if (card.game !== state.game?.number) return refuse('scoring-closed');
  if (!anySeatOf(state, card.seat)) return refuse('no-seat');
  const mate = tableOf(state, card.seat)?.players.find(({ seat }) => held.includes(seat));
  if (!mate) return refuse('not-host');
  if (!isOpenToTables(state, card)) return refuse('scoring-closed');
  const entry = entryOn(state, card);
  const typist = entry?.by && 'seat' in entry.by && personOf(state, entry.by.seat);
  const isFree = !entry || (typist && held.includes(typist.id));
  return isFree ? { seat: mate.seat } : refuse('already-scored');
}

/** A game that was left for the totals takes none of its cards from a table, as they could unsettle a total. */
const isOpenToTables = (state: DriveState, { game, total }: Card): boolean =>
  !state.scoresClosed && (total ? isOver(state) : !state.results[game - 1]?.paper?.deferred);
