export type Cell = string | number | null;

/** A spreadsheet runs a cell that begins with one of these, in its full-width form too. */
const FORMULA = /^\s*[=+\-@＝＋－＠]/;

/** The semicolon is here because spreadsheets in much of Europe split on it. */
const NEEDS_QUOTES = /[",;\r\n\t]/;

/** One cell of a CSV file. Text stays text: what looks like a formula gets a leading apostrophe. */
export function csvCell(cell: Cell): string {
  if (typeof cell !== 'string') return String(cell ?? '');
  const text = FORMULA.test(cell) ? `'${cell}` : cell;
  return NEEDS_QUOTES.test(text) ? `"${text.replaceAll('"', '""')}"` : text;
}

/** A whole file as Excel wants it: without the byte order mark, it mangles accents. */
export const csvFile = (rows: readonly (readonly Cell[])[]): string =>
  `\ufeff${rows.map((row) => `${row.map(csvCell).join()}\r\n`).join('')}`;
