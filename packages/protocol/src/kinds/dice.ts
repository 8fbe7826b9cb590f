import {
  MAX_DICE,
  MAX_PAD_POINTS,
  MAX_PAD_ROWS,
  MAX_THROWS_PER_TURN,
  MIN_DICE,
  PAD_KINDS,
  TOO_FEW_DICE,
} from '@beetle/engine';
import * as v from 'valibot';
import {
  count,
  face,
  fields,
  flag,
  listOf,
  oneOf,
  optional,
  seeding,
  text,
  wholeNumber,
} from '../fields.ts';
import type { KindSchemas } from '../room.ts';

const howMany = wholeNumber(1, MAX_DICE);
const ways = {
  turns: flag,
  throwsPerTurn: wholeNumber(0, MAX_THROWS_PER_TURN),
  cups: flag,
  pad: oneOf(PAD_KINDS),
};
const settings = { ...ways, count: howMany };

const faces = v.pipe(
  listOf(face),
  v.nonEmpty('is too short'),
  v.maxLength(MAX_DICE, 'is too long'),
);
const bySeat = <Schema extends v.GenericSchema>(schema: Schema) =>
  v.record(v.pipe(text, v.regex(/^[1-9]\d{0,8}$/, 'is not a seat')), schema, 'must be by seat');

const row = wholeNumber(0, MAX_PAD_ROWS - 1);
const box = { seat: count, row, points: v.nullable(wholeNumber(-MAX_PAD_POINTS, MAX_PAD_POINTS)) };

export const dice: KindSchemas<'dice'> = {
  settings,
  commands: {
    'set-seed': seeding,
    throw: { seat: count, n: count, count: optional(howMany), hold: optional(listOf(count)) },
    hold: { seat: count, n: count, dice: listOf(count), on: flag },
    pass: { seat: count, n: count },
    reveal: { game: optional(count) },
    write: box,
    'undo-write': { entry: count },
    'name-row': { row: optional(row), label: text },
    'clear-pad': { sheet: optional(count) },
    'swap-pad': { sheet: optional(count) },
    shake: { seat: count, count: howMany },
    lift: { lifts: optional(count) },
  },
  events: {
    created: { count: howMany, settings: v.optional(fields(ways)) },
    'seed-set': seeding,
    thrown: { seat: count, faces, held: listOf(count) },
    held: { held: listOf(count) },
    passed: { seat: count },
    revealed: { game: count, secret: text },
    configured: { settings: fields(settings) },
    wrote: { ...box, by: count },
    'write-undone': { entry: count },
    'row-named': { row, label: text },
    'pad-cleared': {},
    'pad-swapped': {},
    shaken: { seat: count, count: howMany },
    lifted: { cups: bySeat(faces), replaced: v.optional(bySeat(listOf(faces))) },
  },
  flawIn({ count = MIN_DICE, turns, cups, seed }) {
    if (count < MIN_DICE && !turns) return TOO_FEW_DICE;
    return cups && seed !== undefined ? '"cups" cannot go with "seed".' : null;
  },
};
