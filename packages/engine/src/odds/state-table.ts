import { FACES } from '../dice/face.ts';
import { countOf, type Parts } from '../rules/parts.ts';
import { type RuleSet, rowsOf } from '../rules/rules.ts';
import { begunIn, type Counts, Gates } from './gates.ts';

/**
 * Every position that a rule set can reach, numbered from 0 for the empty one. A gain leads to a later
 * one. Creatures that have the same future share a state, so six parts of 8 have 3,003 and not 531,441.
 */
export interface StateTable {
  readonly size: number;
  readonly complete: number;
  /** The six equally likely states after a roll begin at `state * 6`. */
  readonly next: Uint16Array;
  /** Undefined for parts that these rules cannot draw. */
  stateOf(parts: Parts): number | undefined;
}

export function stateTable(rules: RuleSet): StateTable {
  const [rows, gates] = [rowsOf(rules), new Gates(rules)];
  const found: Counts[] = [FACES.map(() => 0)];
  const states = new Map(found.map((counts) => [futureOf(gates, counts), 0]));
  function stateAt(counts: Counts): number {
    const future = futureOf(gates, counts);
    if (!states.has(future)) states.set(future, found.push(counts) - 1);
    return states.get(future) ?? 0;
  }
  const next: number[] = [];
  for (const [state, counts] of found.entries()) {
    const open = gates.openAfter(begunIn(counts));
    for (const [row, count] of counts.entries()) {
      const gains = gates.gains(open, row, count);
      next.push(gains ? stateAt(counts.map((each, at) => each + Number(at === row))) : state);
    }
  }
  function stateOf(parts: Parts): number | undefined {
    const counts = rows.map(({ part }) => countOf(parts, part));
    const isAllKnown = Object.entries(parts).every(
      ([name, count]) => !count || rows.some(({ part }) => part === name),
    );
    return isAllKnown && gates.reaches(counts) ? states.get(futureOf(gates, counts)) : undefined;
  }
  return { size: found.length, complete: found.length - 1, next: Uint16Array.from(next), stateOf };
}

/**
 * One number for all that the future depends on. A row matters as itself only while it waits or is
 * waited for. The others are alike but for how many they lack, so it is enough to count how many
 * lack each number, as a digit in base 7.
 */
function futureOf(gates: Gates, counts: Counts): number {
  const tied = gates.tiedAfter(begunIn(counts));
  let lacking = 0;
  for (const [row, count] of counts.entries()) {
    if (!(tied & (1 << row))) lacking += 7 ** ((gates.most[row] ?? 0) - count);
  }
  return lacking * 2 ** FACES.length + tied;
}
