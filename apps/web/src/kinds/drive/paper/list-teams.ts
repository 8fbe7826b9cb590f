import { checkName, likenessOf, nameGiver } from '@beetle/engine';
import { isTeam, type Role } from './columns.ts';
import type { Row } from './sheet.ts';

// Reads a list's column of families or teams.

const NO_TEAM = /^(#?n\/?a|#[a-z]+[!?]|none|no|tbc|[-–—?.]*)$/i;
const DITTO = /^(["”“″〃]|''|ditto|same|(same )?as above)$/i;
const THE_FAMILY = /^(?:the )?(.+) family$/i;
/** From each end of a long name. It leaves room for the number that tells two alike apart. */
const GRAPHEMES_KEPT = 9;

type Written = readonly (string | undefined)[];

/**
 * Each row's team, or nothing. `sizes` is how many people each row names. Blank rows are among them.
 * `known` is the teams that the room has, whose spelling is kept.
 */
export function teamsIn(
  rows: readonly Row[],
  roles: readonly Role[],
  sizes: readonly number[],
  known: readonly string[],
): (string | undefined)[] {
  // A line that was typed under a sheet has no columns.
  const written = rows.map((cells) =>
    cells.find((cell, at) => cell && cells.length > 1 && isTeam(roles[at])),
  );
  const isBlank = rows.map((cells) => !cells.some(Boolean));
  const used = <Item>(items: readonly Item[]) => items.filter((_, at) => !isBlank[at]);
  const runsOn = roles.includes('team') && isWrittenOnce(used(written), used(sizes));
  const gapsPart = !isDoubleSpaced(isBlank);
  const [respell, shorten] = [respeller(known), shortener()];
  let above = '';
  return written.map((cell, at) => {
    const isSame = isBlank[at] ? !gapsPart : cell ? DITTO.test(cell) : runsOn;
    if (!isSame) above = cell ?? '';
    return NO_TEAM.test(above) ? undefined : shorten(respell(above));
  });
}

const isDoubleSpaced = (isBlank: readonly boolean[]): boolean =>
  isBlank.every((blank, at) => blank || isBlank[at + 1] !== false);

/** Merged cells have a family only in its first row. Read as they are, most families would be of one. */
function isWrittenOnce(written: Written, sizes: readonly number[]): boolean {
  const keys = written.map((team) => team && spellingOf(team));
  if (keys.some((key, at) => key && key === keys[at + 1])) return false;
  const people = new Map<string, number>();
  for (const [at, key] of keys.entries())
    if (key) people.set(key, (people.get(key) ?? 0) + (sizes[at] ?? 0));
  const alone = [...people.values()].filter((count) => count <= 1).length;
  const unwritten = keys.filter((key) => !key).length;
  return people.size > 1 && alone > people.size / 2 && unwritten >= people.size / 2;
}

/** What is left of a family's name however a booking form had it typed. */
const spellingOf = (team: string): string =>
  likenessOf(
    team
      .normalize('NFD')
      .replace(THE_FAMILY, '$1')
      .replace(/([a-z])\p{M}+/giu, '$1')
      .replace(/['‘’ʼ`-]/g, ''),
  );

/** Gives each family its first spelling, so that O’Neil and O'Neil share a table. */
function respeller(teams: readonly string[]): (team: string) => string {
  const known = new Map(teams.map((team) => [spellingOf(team), team]));
  const alike = new Set(teams.map(likenessOf));
  return (team) => {
    if (alike.has(likenessOf(team))) return team;
    const first = known.get(spellingOf(team)) ?? team;
    known.set(spellingOf(team), first);
    return first;
  };
}

/** Cuts the middle from a name that is too long, so that two that begin alike stay apart in any later list too. */
function shortener(): (team: string) => string {
  const [known, distinct] = [new Map<string, string>(), nameGiver([])];
  return (team) => {
    if (checkName(team).ok) return team;
    const bare = team.slice(0, 200).replace(THE_FAMILY, '$1');
    if (checkName(bare).ok) return bare;
    const letters = Array.from(new Intl.Segmenter().segment(bare), ({ segment }) => segment);
    const cut = [...letters.slice(0, GRAPHEMES_KEPT), '…', ...letters.slice(-GRAPHEMES_KEPT)].join(
      '',
    );
    const short = known.get(likenessOf(team)) ?? distinct(cut);
    known.set(likenessOf(team), short);
    return short;
  };
}
