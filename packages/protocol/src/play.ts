import {
  checkRules,
  FILLS,
  MAX_POINTS,
  MAX_STROKES,
  PALETTE_SIZE,
  PARTS,
  RULES_NAMES,
  SQUARE,
  WIDTH_COUNT,
} from '@beetle/engine';
import * as v from 'valibot';
import * as field from './fields.ts';
import { count, fields, flag, listOf, optional, perSeat, text } from './fields.ts';

const MAX_WAIT_MS = 600_000;

const wait = field.wholeNumber(0, MAX_WAIT_MS);
const house = v.pipe(
  v.unknown(),
  v.rawTransform(({ dataset, addIssue, NEVER }) => {
    const checked = checkRules(dataset.value);
    if (checked.ok) return checked.rules;
    addIssue({ message: `cannot be played. ${checked.message}` });
    return NEVER;
  }),
);

const rulesName = field.oneOf([...RULES_NAMES, 'house']);
const named = v.picklist(
  rulesName.options,
  `must be one of ${RULES_NAMES.join(', ')}, or a definition`,
);

/** As a log holds them. Every release has stored these. */
const stored = { rules: rulesName, house: v.optional(house), pace: wait, timer: wait };

const settings = {
  ...stored,
  rules: v.lazy((input) => (typeof input === 'object' ? house : named)),
  house,
  headStart: flag,
  rollAgain: flag,
  drawing: flag,
  reactions: flag,
};

const stroke = fields({
  colour: field.wholeNumber(0, PALETTE_SIZE - 1),
  width: optional(field.wholeNumber(0, WIDTH_COUNT - 1)),
  fill: optional(field.oneOf(FILLS)),
  points: v.pipe(
    listOf(field.wholeNumber(0, SQUARE)),
    v.check(({ length }) => length > 0 && length % 2 === 0, 'must be one or more pairs of x and y'),
  ),
});

const strokes = v.pipe(
  listOf(stroke),
  v.maxLength(MAX_STROKES, `must be at most ${MAX_STROKES}`),
  v.check(
    (all) => all.reduce((sum, { points }) => sum + points.length / 2, 0) <= MAX_POINTS,
    `must have at most ${MAX_POINTS} points in all`,
  ),
);

export const names = v.pipe(listOf(text), v.nonEmpty('must hold a name'));

const beetle = { seat: count, game: count };
const drawn = { ...beetle, part: field.oneOf(PARTS), index: count, beetle: optional(count) };

/** The schemas that are the same wherever Beetle is played. */
export const play = {
  settings,
  commands: {
    start: { game: optional(count), skipMissing: optional(flag) },
    roll: { seat: count, game: count, n: count },
    'roll-for': { seat: count, game: count, n: count },
    'auto-roll': { seat: count, on: flag },
    'add-computers': { names },
    pause: { paused: flag },
    end: { game: optional(count) },
    draw: { ...drawn, strokes },
    'name-drawing': { ...beetle, beetle: optional(count), name: text },
    'at-pad': { seat: count, on: flag },
    'hide-drawing': { ...beetle, hidden: flag, revision: optional(count), pass: optional(flag) },
    vote: { ...beetle, for: count },
  },
  events: {
    created: { settings: fields(stored) },
    started: {
      order: perSeat(count),
      rules: stored.rules,
      house: stored.house,
      paper: v.optional(perSeat(count)),
    },
    rolled: { seat: count, face: field.face },
    won: { seat: count },
    placed: { seat: count },
    ended: { game: count, secret: text },
    'auto-set': { seat: count },
    paused: { paused: flag },
    drew: drawn,
    'drawing-named': { ...beetle, beetle: optional(count) },
    'at-pad': { seat: count, on: flag, sharers: v.optional(perSeat(count)) },
    'drawing-hidden': { ...beetle, hidden: flag },
    voted: { ...beetle, for: count },
    configured: { settings: fields(stored) },
  },
};
