import Papa from 'papaparse';

// Divides whatever was typed, pasted or opened into rows: cells, a CSV file or an email.

export type Row = readonly string[];

/** Many times the longest register of a full hall. */
export const LIMITS = { characters: 200_000, lines: 1000, columns: 100, people: 400 };

export const isTooLong = (text: string): boolean =>
  text.length > LIMITS.characters || text.split(/\r\n?|\n/, LIMITS.lines + 1).length > LIMITS.lines;

const SEPARATORS = ['\t', ';', ',', '|'];
/** ASCII's unit separator, which nobody types. */
const UNDIVIDED = '\x1f';

/** Blank rows are kept. A list is in columns only if most of its lines are. */
export function rowsOf(text: string): Row[] {
  const lines = text
    .replace(/^\ufeff?("?sep=."?\r?\n)?/, '')
    .replaceAll('،', ',')
    .replaceAll('؛', ';')
    .split(/\r\n?|\n/)
    .flatMap(recipientsIn);
  const filled = lines.filter((line) => line.trim());
  const divided = filled.filter((line) => SEPARATORS.some((each) => line.includes(each)));
  const inColumns = divided.length >= Math.max(2, filled.length / 2) || /\S\t/.test(text);
  const delimiter = inColumns
    ? Papa.parse(divided.slice(-9).join('\n'), { delimitersToGuess: SEPARATORS }).meta.delimiter
    : UNDIVIDED;
  const parse = (fastMode: boolean) => Papa.parse<Row>(lines.join('\n'), { delimiter, fastMode });
  const quoted = parse(false);
  // Quotes that do not pair up were typed as part of a name, and must swallow no lines.
  return (quoted.errors.length > 0 ? parse(true) : quoted).data.map((cells) => cells.map(tidy));
}

/** An email's line of recipients becomes a line for each. */
function recipientsIn(line: string): string[] {
  if (!/^(to|b?cc):|^(?!from:)[^\t]*>[;, ]*$/i.test(line) || !line.includes('@')) return [line];
  return line
    .replace(/^(to|b?cc):/i, '')
    .replace(/(@[\w.-]+),/g, '$1;')
    .split(/<[^\s<>]+>,?|;/)
    .map((each) => forwards(each.replaceAll('"', '').trim()));
}

/** "Bowen, Nia" as "Nia Bowen". */
export const forwards = (name: string): string => name.split(/, ?/).reverse().join(' ').trim();

/** Joiners stay, since emoji and Persian are spelled with them. */
const INVISIBLE = /[\u00ad\u061c\u200b\u200e\u200f\u202a-\u202e\u2060-\u2069\ufeff]/g;

/** The lines of one cell may each be a person, so they stay apart. */
const tidy = (cell: string): string =>
  cell.replace(INVISIBLE, '').trim().replace(/\s+/g, spaceFor).normalize('NFC');
const spaceFor = (gap: string): string => (gap.includes('\n') ? '; ' : ' ');

const NUMBERING = /^(>+ ?)?([-–—*•·▪◦] ?|[(#]?\p{Nd}+([.):] ?| ?[-–] | )|\(?[a-z]\) )?/u;
const PHONE = /[-–:,]? ?\+?\(?\d[\d ()-]{6,20}\d/g;
const EMAIL = /(^| |[<(])[^\s<>()@]+@[^\s<>()@,;]+[>)]?/g;

/** What a form's other columns hold. */
export const ANSWER = /^(y|n|x|yes|no|true|false|n\/a|none|tbc)$/i;

export const isNumbered = (cell: string): boolean => !!NUMBERING.exec(cell)?.[2];

/** A cell without what was only around the name. Empty if it holds none, as a number does not. */
export function nameIn(cell = ''): string {
  const bare = cell.replace(EMAIL, '').replace(PHONE, '').trim().replace(NUMBERING, '').trim();
  return /[\p{L}\p{Extended_Pictographic}]/u.test(bare) ? bare.replace(/^"([^"]*)"$/, '$1') : '';
}
