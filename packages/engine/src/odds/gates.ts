import { FACES } from '../dice/face.ts';
import { needsOf, type RuleSet, rowsOf } from '../rules/rules.ts';

/** How many a creature has of each row's part. */
export type Counts = readonly number[];

/** Some of the six rows, as a bit for each. */
type Rows = number;

const rowsWhere = <Row>(rows: readonly Row[], holds: (row: Row, at: number) => unknown): Rows =>
  rows.reduce((found, row, at) => (holds(row, at) ? found | (1 << at) : found), 0);

/** The rows that have at least one part. */
export const begunIn = (counts: Counts): Rows => rowsWhere(counts, Boolean);

/** A rule set as numbers, for work that asks what a roll does a million times. */
export class Gates {
  readonly most: Counts;
  /** Both are by the rows that are begun. */
  readonly #open: Rows[] = [];
  readonly #tied: Rows[] = [];

  constructor(rules: RuleSet) {
    const rows = rowsOf(rules);
    const needs = rows.map((rule) => rowsWhere(rows, ({ part }) => needsOf(rule).includes(part)));
    this.most = rows.map(({ count }) => count);
    for (let begun = 0; begun < 2 ** FACES.length; begun++) {
      const waits = (needed: Rows) => needed !== 0 && (needed & begun) === 0;
      const awaited = needs.filter(waits).reduce((all, needed) => all | needed, 0);
      this.#open.push(rowsWhere(needs, (needed) => !waits(needed)));
      this.#tied.push(rowsWhere(needs, waits) | awaited);
    }
  }

  /** The rows that have something to attach to. */
  openAfter(begun: Rows): Rows {
    return this.#open[begun] ?? 0;
  }

  /** The rows that wait for another, or that another waits for. */
  tiedAfter(begun: Rows): Rows {
    return this.#tied[begun] ?? 0;
  }

  /** Whether rolling a row that has `count` already adds one more. */
  gains(open: Rows, row: number, count: number): boolean {
    return (open & (1 << row)) !== 0 && count < (this.most[row] ?? 0);
  }

  /** Whether some run of rolls draws exactly these. */
  reaches(counts: Counts): boolean {
    const fits = (count: number, row: number) =>
      Number.isInteger(count) && count >= 0 && count <= (this.most[row] ?? 0);
    const begun = begunIn(counts);
    const grown = FACES.reduce<Rows>((before) => begun & this.openAfter(before), 0);
    return counts.every(fits) && grown === begun;
  }
}
