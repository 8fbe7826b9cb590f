import Papa from 'papaparse';

// Divides whatever was pasted or opened into rows: a spreadsheet's cells, a CSV file or an email.

export type Row = readonly string[];

/** No more of a cell than this is searched for a name. */
export const LONGEST_CELL = 300;

const RECIPIENT = /(?:"([^"\n]{1,80})"|([^,;:<>"\n\t]{1,80}))\s?<[^\s<>@]{1,64}@[^\s<>]{1,255}>/g;

/** An email's line of recipients becomes a line for each, with the first name first. */
const withRecipientsListed = (text: string): string =>
  text.replace(/^.*<.*$/gm, (line) => {
    const found = [...line.slice(0, LONGEST_CELL * 50).matchAll(RECIPIENT)];
    if (found.length === 0 || /^from:/i.test(line) || line.includes('\t')) return line;
    return found
      .map(([, quoted, bare = '']) => quoted?.split(/, ?/).reverse().join(' ') ?? bare)
      .join('\n');
  });

/** The rows as typed, by whichever separator divides the most. A comma is often part of a name. */
export function rowsOf(text: string): Row[] {
  const lines = withRecipientsListed(text)
    .replace(/\r\n?/g, '\n')
    .replaceAll('،', ',')
    .replaceAll('؛', ';')
    .replace(/^\ufeff?("?sep=."?\n)?/, '');
  const [best = []] = ['\t', ';', ',', '|']
    .map((delimiter) => rowsBy(lines, delimiter))
    .map((rows, at) => ({
      rows,
      split: rows.filter(({ length }) => length > 1).length * (at < 2 ? 2 : 1),
    }))
    .sort((a, b) => b.split - a.split)
    .map(({ rows }) => rows);
  return best.map((cells) => cells.map(tidy));
}

/** Where quotes do not pair up, they were typed as part of a name, and swallow no lines. */
function rowsBy(text: string, delimiter: string): string[][] {
  const { data, errors } = Papa.parse<string[]>(text, { delimiter });
  return errors.length === 0
    ? data
    : Papa.parse<string[]>(text, { delimiter, fastMode: true }).data;
}

const tidy = (cell: string): string =>
  cell
    .normalize('NFC')
    .replace(/[\u200b\u200e\u200f\u202a-\u202e\u2066-\u2069\ufeff]/g, '')
    .replace(/\s+/g, ' ')
    .trim();
