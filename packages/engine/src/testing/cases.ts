import { readFileSync } from 'node:fs';

/** The rows of a table of known answers, computed with glibc 2.36's own `srand` and `rand`. */
export function readCases(name) {
  const [header, ...rows] = readFileSync(new URL(`${name}.csv`, import.meta.url), 'utf8')
    .trim()
    .split('\n')
    .map((line) => line.split(','));
  return rows.map((row) => Object.fromEntries(header.map((key, i) => [key, Number(row[i])])));
}
