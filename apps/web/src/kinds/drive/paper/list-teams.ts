import { checkName, likenessOf, nameGiver } from '@beetle/engine';
import { isTeam, type Role } from './columns.ts';
import type { Row } from './sheet.ts';

// Reads a list's column of families or teams.

const NO_TEAM = /^(n\/?a|none|no|tbc|[-–—?.]*)$/i;
/** Leaves room for the number that tells two alike apart. */
const GRAPHEMES_KEPT = 18;

/** Each row's team, or nothing. `sizes` is how many people each row names. */
export function teamsIn(
  rows: readonly Row[],
  roles: readonly Role[],
  sizes: readonly number[],
): (string | undefined)[] {
  // A line that was typed under a sheet has no columns.
  const written = rows.map((cells) =>
    cells.find((cell, at) => cell && cells.length > 1 && isTeam(roles[at])),
  );
  const whole = isWrittenOnce(written, sizes) && roles.includes('team') ? filled(written) : written;
  const shorten = shortener();
  return whole.map((team = '') => (NO_TEAM.test(team) ? undefined : shorten(team)));
}

/** Merged cells have a family only in its first row. Read as they are, every family would be of one. */
function isWrittenOnce(written: readonly (string | undefined)[], sizes: readonly number[]) {
  const teams = written.flatMap((team) => (team ? likenessOf(team) : []));
  const areSingle = sizes.every((size, at) => size <= 1 || !written[at]);
  return !!written[0] && areSingle && teams.length > 1 && new Set(teams).size === teams.length;
}

function filled(written: readonly (string | undefined)[]): (string | undefined)[] {
  let above: string | undefined;
  return written.map((team) => (above = team ?? above));
}

/** Cuts a name that is too long, and keeps apart two that begin alike. */
function shortener(): (team: string) => string {
  const [known, distinct] = [new Map<string, string>(), nameGiver([])];
  return (team) => {
    if (checkName(team).ok) return team;
    const start = [...new Intl.Segmenter().segment(team.slice(0, 200))].slice(0, GRAPHEMES_KEPT);
    const cut = `${start.map(({ segment }) => segment).join('')}…`;
    const short = known.get(likenessOf(team)) ?? distinct(cut);
    known.set(likenessOf(team), short);
    return short;
  };
}
