import { sumOf } from '@beetle/engine';

/** The values `from` to `to`, both included: how often they came up, and their exact chance. */
export interface Bin {
  readonly from: number;
  readonly to: number;
  readonly count: number;
  readonly chance: number;
}

/** Both are indexed by value. */
export interface Comparison {
  readonly counts: readonly number[];
  readonly chances: readonly number[];
}

/** Every value from the least possible, until all that came up and all but `tail` are covered. */
export function binsOf({ counts, chances }: Comparison, width = 1, tail = 0): Bin[] {
  const bins: Bin[] = [];
  const isLeft = (from: number) =>
    sumOf(chances.slice(from)) > tail || sumOf(counts.slice(from)) > 0;
  const last = Math.max(counts.length, chances.length) - 1;
  for (let from = chances.findIndex((chance) => chance > 0); isLeft(from); from += width) {
    const within = (values: readonly number[]) => sumOf(values.slice(from, from + width));
    const to = Math.min(last, from + width - 1);
    bins.push({ from, to, count: within(counts), chance: within(chances) });
  }
  return bins;
}
