import { FACES, type Face } from '../dice/face.ts';
import { isRecord } from '../text/json.ts';
import { tidied } from '../text/typed.ts';
import { CREATURES, type Creature, mostOf, partsOf } from './creatures.ts';
import { type LabelFlaw, labelFlawsIn, MAX_LABEL_GRAPHEMES } from './labels.ts';
import { isPicture, MAX_PICTURE_LENGTH } from './picture.ts';
import { needsOf, type Part, type Rule, type RuleSet, rowsOf } from './rules.ts';

const KEYS = [...FACES.map(String), 'creature', 'name'];
const FIELDS = ['part', 'count', 'needs'];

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

/** A copy of a definition that can be played, or the first thing wrong with it. It takes unchecked JSON. */
export function checkRules(
  value: unknown,
): { readonly ok: true; readonly rules: RuleSet } | RulesFlaw {
  const read = readRules(value);
  return read.ok ? (flawInLabels(read.rules) ?? flawInOrder(read.rules) ?? read) : read;
}

/** The same of rules that are still being made, whose labels and order may not do yet. */
export function readRules(
  value: unknown,
): { readonly ok: true; readonly rules: RuleSet } | RulesFlaw {
  if (!isRecord(value) || Object.keys(value).some((key) => !KEYS.includes(key))) {
    return flaw(null, 'must be an object whose keys are the faces, "1" to "6"');
  }
  const creature = CREATURES.find((each) => each === (value.creature ?? 'beetle'));
  if (!creature) return flaw(null, `need a "creature" that is one of ${CREATURES.join(', ')}`);
  const heading = headingOf(creature, value.name ?? null);
  if (typeof heading === 'string') return flaw(null, heading);
  const rows: Rule[] = [];
  for (const face of FACES) {
    const row = readRow(value[face], creature, rows);
    if (typeof row === 'string') return flaw(face, row);
    rows.push(row);
  }
  const byFace = Object.fromEntries(rows.map((row, index) => [index + 1, row]));
  return { ok: true, rules: { ...byFace, ...heading } as RuleSet };
}

/** What rules hold beside their rows, or the end of a sentence that says what is wrong with it. */
function headingOf(creature: Creature, name: unknown): Omit<RuleSet, Face> | string {
  if (creature === 'own') {
    return typeof name === 'string'
      ? { creature, name: tidied(name) }
      : 'need a "name" for their own creature, as text';
  }
  if (name !== null) return 'can have a "name" only where "creature" is own';
  return creature === 'beetle' ? {} : { creature };
}

/** A row, or the end of a sentence that says what is wrong with it. */
function readRow(row: unknown, creature: Creature, earlier: readonly Rule[]): Rule | string {
  if (row === undefined) return 'is missing';
  const isOwn = creature === 'own';
  const fields = isOwn ? [...FIELDS, 'label', 'picture'] : FIELDS;
  if (!isRecord(row) || Object.keys(row).some((key) => !fields.includes(key))) {
    return `must have "part", ${isOwn ? '"label", ' : ''}"count" and "needs", and nothing else`;
  }
  const parts = partsOf(creature);
  const allowed = isOwn ? parts.slice(earlier.length, earlier.length + 1) : parts;
  const part = allowed.find((each) => each === row.part);
  if (!part) return `needs a "part" that is ${oneOf(allowed)}`;
  const twin = earlier.findIndex((other) => other.part === part);
  if (twin >= 0) return `repeats the ${part} of row ${twin + 1}`;
  const count = readCount(row.count, part, mostOf(creature, part));
  if (typeof count === 'string') return count;
  const needs = readNeeds(row.needs ?? null, parts);
  if (needs === undefined)
    return `has a "needs" that is not null, a list of parts, or ${oneOf(parts)}`;
  if (!isOwn) return { part, count, needs };
  const own = readOwnPart(row.label, row.picture ?? null);
  return typeof own === 'string' ? own : { part, ...own, count, needs };
}

function readOwnPart(typed: unknown, picture: unknown): Pick<Rule, 'label' | 'picture'> | string {
  if (typeof typed !== 'string') return 'needs a "label", as text';
  const label = tidied(typed);
  if (picture === null) return { label };
  return isPicture(picture)
    ? { label, picture }
    : `has a "picture" that is not strokes, as text of up to ${MAX_PICTURE_LENGTH} characters`;
}

const oneOf = (parts: readonly Part[]) => `${parts.length > 1 ? 'one of ' : ''}${parts.join(', ')}`;

function readCount(count: unknown, part: Part, most: number): number | string {
  if (typeof count === 'string')
    return 'needs a "count" that is a number, with no quotes around it';
  return typeof count === 'number' && Number.isInteger(count) && count >= 1 && count <= most
    ? count
    : `needs a "count" for its ${part} that is ${most > 1 ? `a whole number from 1 to ${most}` : 'the number 1'}`;
}

function readNeeds(needs: unknown, parts: readonly Part[]): Rule['needs'] | undefined {
  const isKnown = (value: unknown): value is Part => parts.some((part) => part === value);
  if (needs === null || isKnown(needs)) return needs;
  const isList = Array.isArray(needs) && needs.length > 0 && needs.every(isKnown);
  return isList ? [...new Set(needs)] : undefined;
}

function flawInLabels(rules: RuleSet): RulesFlaw | null {
  const [first] = labelFlawsIn(rules);
  if (!first) return null;
  return flaw(
    first.face,
    `${first.face ? 'has a "label"' : 'have a "name"'} that ${wrongWith(first)}`,
  );
}

function wrongWith(found: LabelFlaw): string {
  if (found.fault === 'repeated') return `repeats the one in row ${found.twin}`;
  if (found.fault === 'too-long')
    return `is too long: the most is ${MAX_LABEL_GRAPHEMES} characters`;
  return found.fault === 'blank' ? 'is blank' : 'holds a line break or a control character';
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
    for (const rule of rowsOf(rules)) {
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
