import { FACES } from '../../dice/face.ts';
import { sumOf } from '../../dice/set.ts';
import { type Game, tableOf } from '../../play/state.ts';
import type { Player } from '../../play/table.ts';
import type { SeatId } from '../../room/messages.ts';
import { completeParts, countOf, type Parts, sizeOf } from '../../rules/parts.ts';
import { rulesOf, type WithRules } from '../../rules/rules.ts';
import type { DriveState } from './state.ts';

type Terms = WithRules & Pick<Game, 'scoring'>;

/** How good a beetle is, for who moves table. Where only wins score, that still goes by parts. */
export function worthOf(terms: Terms, parts: Parts): number {
  if (terms.scoring !== 'faces') return sizeOf(parts);
  const rules = rulesOf(terms);
  return sumOf(FACES.map((face) => face * countOf(parts, rules[face].part)));
}

/** The same of a player in the game that has ended last, whether they rolled it or wrote it down. */
export function worthIn(state: DriveState, { seat, parts, place }: Player): number {
  const { game, results } = state;
  if (movesByLot(state, seat)) return Number(place === 1);
  return results[(game?.number ?? 0) - 1]?.paper?.cards[seat] ?? (game ? worthOf(game, parts) : 0);
}

/** Whether a score at a seat's table was left for the end, so that all but a winner there count as level. */
export function movesByLot(state: DriveState, seat: SeatId): boolean {
  const paper = state.results[(state.game?.number ?? 0) - 1]?.paper;
  if (!paper?.deferred) return false;
  return !!tableOf(state, seat)?.players.some(
    (mate) => !mate.out && paper.cards[mate.seat] === null,
  );
}

export const pointsFor = (terms: Terms, parts: Parts, won: boolean): number =>
  terms.scoring === 'wins' ? Number(won) : worthOf(terms, parts);

/** What the winner of a game scores. */
export const fullScoreOf = (terms: Terms): number =>
  pointsFor(terms, completeParts(rulesOf(terms)), true);
