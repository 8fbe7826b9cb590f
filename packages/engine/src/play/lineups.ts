import type { Restored, SeatId } from '../room/messages.ts';
import { personOf } from '../room/state.ts';
import { completeParts, type Parts } from '../rules/parts.ts';
import { choiceOf, DEFAULT_RULES, rulesOf, type WithRules, withRules } from '../rules/rules.ts';
import { same } from '../text/json.ts';
import type { Started } from './messages.ts';
import type { Lineups, PlayState } from './state.ts';
import { type Twist, twistOf } from './twists.ts';

// Whose beetles each game had, and what parts, so that they can be drawn on long after.

export const NO_LINEUPS: Lineups = { spells: {}, terms: [], loans: [] };

export function withLineup(lineups: Lineups, started: Started): Lineups {
  const { game, order } = started;
  const playing = new Set(order);
  const spells = { ...lineups.spells };
  for (const seat of new Set([...Object.keys(spells).map(Number), ...order])) {
    if (playing.has(seat) !== playedIn(lineups, game, seat)) {
      spells[seat] = [...(spells[seat] ?? []), game];
    }
  }
  const terms = { ...withRules(choiceOf(started)), ...twistOf(started) };
  if (same(terms, lineups.terms.at(-1)?.terms)) return { ...lineups, spells };
  return { ...lineups, spells, terms: [...lineups.terms, { since: game, terms }] };
}

/** Call once the seat is back, and before its hand-back is forgotten. */
export function withLoan(state: PlayState, { seat, from }: Restored): Lineups {
  const { lineups } = state;
  const since = state.handBacks[seat]?.since;
  if (!from || since === undefined) return lineups;
  // The game in which it was handed back, it may have played with a beetle of its own.
  const first = beetlesOf(state, since, seat).length > 0 ? since + 1 : since;
  const loan = { seat, as: from.seat, first, last: state.game?.number ?? 0 };
  return first > loan.last ? lineups : { ...lineups, loans: [...lineups.loans, loan] };
}

const playedIn = ({ spells }: Lineups, game: number, seat: SeatId): boolean =>
  (spells[seat] ?? []).filter((change) => change <= game).length % 2 === 1;

/** The seats that a game's beetles began in. */
export const beetlesIn = (lineups: Lineups, game: number): SeatId[] =>
  Object.keys(lineups.spells)
    .map(Number)
    .filter((seat) => playedIn(lineups, game, seat));

/** The rules and the twist of a game that has begun. */
export const termsOfGame = ({ terms }: Lineups, game: number): WithRules & Twist =>
  terms.filter(({ since }) => since <= game).pop()?.terms ?? { rules: DEFAULT_RULES };

/** All the parts that a beetle could have in a game. */
export const wholeIn = (lineups: Lineups, game: number): Parts =>
  completeParts(rulesOf(termsOfGame(lineups, game)));

/** The seat that a beetle's player has now, unless they have been removed. */
export function artistOf(state: PlayState, game: number, beetle: SeatId): SeatId | undefined {
  const own = state.lineups.loans.reduce(
    (now, { seat, as, first, last }) => (now === as && game >= first && game <= last ? seat : now),
    beetle,
  );
  return personOf(state, own)?.id;
}

/** The beetles that a seat's player had in a game, by the seats that they began in, oldest first. */
export const beetlesOf = (state: PlayState, game: number, seat: SeatId): SeatId[] =>
  [
    ...new Set([
      seat,
      ...Object.keys(state.handBacks).map(Number),
      ...state.lineups.loans.map(({ as }) => as),
    ]),
  ]
    .filter(
      (beetle) => playedIn(state.lineups, game, beetle) && artistOf(state, game, beetle) === seat,
    )
    .sort((a, b) => a - b);
