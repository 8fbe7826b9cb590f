import {
  type Game,
  isRolling,
  OddsTable,
  rulesOf,
  type SeatId,
  type Table,
  type WithRules,
} from '@beetle/engine';
import { odds as words } from '../../i18n/compiled/odds.ts';

/** Each seat's chance of finishing first. Someone who has left has no entry. */
export type Chances = ReadonlyMap<SeatId, number>;

/** A table's position, and as much of its game as the odds depend on. */
type Position = Table & Pick<Game, 'winner'>;

/** Gives the exact chances of any position under one rule set. Making one is the slow part. */
export function chancesUnder(
  terms: WithRules & Pick<Table, 'rollAgain'>,
): (position: Position) => Chances {
  const table = new OddsTable(rulesOf(terms), terms.rollAgain);
  return ({ players, turn, winner, waiting }) => {
    if (winner) {
      const present = players.filter(({ out }) => !out);
      return new Map([...present.map(({ seat }) => [seat, 0] as const), [winner.seat, 1]]);
    }
    // Nobody can know whether a leaver will return, so the race is between those who stayed.
    const racing = players.filter(isRolling);
    const next = racing.findIndex(({ seat }) => seat === turn);
    if (next < 0) return new Map();
    const beetles = racing.map(({ parts }) => parts);
    const chances = waiting
      ? table.chancesInRound(
          racing.map(({ seat, parts }) => ({ parts, rolled: !waiting.includes(seat) })),
        )
      : table.oddsOf(beetles, next).chances;
    return new Map(racing.map(({ seat }, index) => [seat, chances[index] ?? 0]));
  };
}

/** Whole percentages that add up to 100: those that lose most by rounding down are rounded up. */
export function percentages(chances: Chances): Map<SeatId, number> {
  const shares = [...chances].map(([seat, chance]) => {
    const whole = Math.floor(chance * 100);
    return { seat, whole, lost: chance * 100 - whole };
  });
  const spare = shares.reduce((left, { whole }) => left - whole, 100);
  for (const share of [...shares].sort((a, b) => b.lost - a.lost).slice(0, spare)) share.whole++;
  return new Map(shares.map(({ seat, whole }) => [seat, whole]));
}

/** Each chance as it is shown. While two are still in the race, none reads 0% or 100%. */
export function labelsOf(chances: Chances): Map<SeatId, string> {
  const open = [...chances.values()].filter((chance) => chance > 0).length > 1;
  const label = (percent: number) => {
    if (open && percent === 0) return words.nearlyNone;
    return open && percent === 100 ? words.nearlyAll : words.percent({ percent });
  };
  return new Map([...percentages(chances)].map(([seat, percent]) => [seat, label(percent)]));
}
