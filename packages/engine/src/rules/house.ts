import { FACES, type Face } from '../dice/face.ts';
import { isRecord } from '../text/json.ts';
import { needsOf, PARTS, type Part, type Rule, type RuleSet } from './rules.ts';

/** As many as there is room to draw. They also bound the work of the exact odds. */
export const MOST_OF: Readonly<Record<Part, number>> = {
  body: 1,
  head: 1,
  eye: 4,
  antenna: 4,
  leg: 8,
  wing: 4,
  tail: 3,
  nose: 1,
  mouth: 1,
};

const FIELDS = ['part', 'count', 'needs'];
const ANY_PART = `one of ${PARTS.join(', ')}`;

interface RulesFlaw {
  readonly ok: false;
  /** Null if it is the whole that is wrong. */
  readonly face: Face | null;
  readonly message: string;
}

const flaw = (face: Face | null, what: string): RulesFlaw => ({
  ok: false,
  face,
  message: face === null ? `House rules ${what}` : `Row ${face} of the house rules ${what}`,
});

export const isPart = (value: unknown): value is Part => PARTS.some((part) => part === value);

/** A copy of a definition that can be played, or the first thing wrong with it. It takes unchecked JSON. */
export function checkRules(
  value: unknown,
): { readonly ok: true; readonly rules: RuleSet } | RulesFlaw {
  if (!isRecord(value) || Object.keys(value).some((key) => !/^[1-6]$/.test(key))) {
    return flaw(null, 'must be an object whose keys are the faces, "1" to "6"');
  }
  const rows: Rule[] = [];
  for (const face of FACES) {
    const row = readRow(value[face], rows);
    if (typeof row === 'string') return flaw(face, row);
    rows.push(row);
  }
  const rules = Object.fromEntries(rows.map((row, index) => [index + 1, row])) as RuleSet;
  return flawInOrder(rules) ?? { ok: true, rules };
}

/** A row, or the end of a sentence that says what is wrong with it. */
function readRow(row: unknown, earlier: readonly Rule[]): Rule | string {
  if (row === undefined) return 'is missing';
  if (!isRecord(row) || Object.keys(row).some((key) => !FIELDS.includes(key))) {
    return 'must have "part", "count" and "needs", and nothing else';
  }
  const { part, count, needs = null } = row;
  if (!isPart(part)) return `needs a "part" that is ${ANY_PART}`;
  const twin = earlier.findIndex((other) => other.part === part);
  if (twin >= 0) return `repeats the ${part} of row ${twin + 1}`;
  const most = MOST_OF[part];
  if (typeof count === 'string')
    return 'needs a "count" that is a number, with no quotes around it';
  if (typeof count !== 'number' || !Number.isInteger(count) || count < 1 || count > most) {
    return `needs a "count" for its ${part} that is ${most > 1 ? `a whole number from 1 to ${most}` : 'the number 1'}`;
  }
  if (needs === null || isPart(needs)) return { part, count, needs };
  const isList = Array.isArray(needs) && needs.length > 0 && needs.every(isPart);
  return isList
    ? { part, count, needs: [...new Set(needs)] }
    : `has a "needs" that is not null, a list of parts, or ${ANY_PART}`;
}

function flawInOrder(rules: RuleSet): RulesFlaw | null {
  const drawn = FACES.map((face) => rules[face].part);
  for (const face of FACES) {
    const stray = needsOf(rules[face]).find((part) => !drawn.includes(part));
    if (stray)
      return flaw(face, `needs a ${stray}, which no row draws`.replace(/ a ([ae])/, ' an $1'));
  }
  const stuck = stuckFaceIn(rules);
  return stuck && flaw(stuck, 'can never be drawn: follow what it needs, and nothing comes first');
}

/** A face in a circle of parts that each wait for another, if there is one. */
export function stuckFaceIn(rules: RuleSet): Face | null {
  const drawn = new Set<Part>();
  for (const _ of FACES) {
    for (const rule of Object.values(rules)) {
      if (rule.needs === null || needsOf(rule).some((part) => drawn.has(part)))
        drawn.add(rule.part);
    }
  }
  const stuck = FACES.filter((face) => !drawn.has(rules[face].part));
  const needed = (face: Face) =>
    stuck.find((other) => needsOf(rules[face]).includes(rules[other].part)) ?? face;
  // Following what is needed six times must end in the circle itself.
  return stuck[0] ? FACES.reduce(needed, stuck[0]) : null;
}
