import type { Restored, SeatId } from '../room/messages.ts';
import { personOf } from '../room/state.ts';
import { completeParts, type Parts } from '../rules/parts.ts';
import { rulesOf } from '../rules/rules.ts';
import type { Started } from './messages.ts';
import type { Lineups, PlayState } from './state.ts';

// Whose beetles each game had, and what parts, so that they can be drawn on long after.

export const NO_LINEUPS: Lineups = { spells: {}, wholes: [], loans: [] };

export function withLineup(lineups: Lineups, started: Started): Lineups {
  const { game, order } = started;
  const playing = new Set(order);
  const spells = { ...lineups.spells };
  for (const seat of new Set([...Object.keys(spells).map(Number), ...order])) {
    if (playing.has(seat) !== playedIn(lineups, game, seat)) {
      spells[seat] = [...(spells[seat] ?? []), game];
    }
  }
  const parts = completeParts(rulesOf(started));
  const isSame = JSON.stringify(parts) === JSON.stringify(wholeIn(lineups, game));
  const wholes = isSame ? lineups.wholes : [...lineups.wholes, { since: game, parts }];
  return { ...lineups, spells, wholes };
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

/** All the parts that a beetle could have in a game. */
export const wholeIn = ({ wholes }: Lineups, game: number): Parts =>
  wholes.filter(({ since }) => since <= game).pop()?.parts ?? {};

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
