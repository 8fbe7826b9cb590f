import { FACES, MAX_DICE, MAX_SEATS, MAX_SEED, MIN_DICE } from '@beetle/engine';
import * as v from 'valibot';
import { MAX_TOKEN_LENGTH, MIN_TOKEN_LENGTH } from './limits.ts';

// Each message completes the sentence '"field" …', and none repeats the value: it could be a token.

export function wholeNumber(min: number, max: number) {
  const message = `must be a whole number from ${min} to ${max}`;
  return v.pipe(
    v.number(message),
    v.check((value) => Number.isInteger(value) && value >= min && value <= max, message),
  );
}

export const oneOf = <const Option extends string>(options: readonly Option[]) =>
  v.picklist(options, `must be one of ${options.join(', ')}`);

const matching = (pattern: RegExp, message: string) =>
  v.pipe(v.string(message), v.regex(pattern, message));

/** A field that may be left out. Null counts as left out, since many languages send that. */
export const optional = <Schema extends v.GenericSchema>(schema: Schema) =>
  v.optional(
    v.pipe(
      v.nullable(schema),
      v.transform((value) => value ?? undefined),
    ),
  );

export const listOf = <Schema extends v.GenericSchema>(item: Schema) =>
  v.array(item, 'must be a list');

/** Unknown fields are dropped, so a client written for a later version is still understood. */
export const fields = <const Entries extends v.ObjectEntries>(entries: Entries) =>
  v.object(entries, 'is missing');

const LARGEST_COUNT = 2 ** 31 - 1;
const MAX_ID_LENGTH = 32;
const MAX_NONCE_LENGTH = 128;
const MOST_SEATS = Math.max(...Object.values(MAX_SEATS));

export const text = v.string('must be text');
export const count = wholeNumber(0, LARGEST_COUNT);
export const seed = wholeNumber(0, MAX_SEED);
export const seeding = { seed: v.nullable(seed) };
export const face = wholeNumber(1, FACES.length);
export const flag = v.boolean('must be true or false');
export const faces = v.pipe(
  listOf(face),
  v.minLength(MIN_DICE, 'is too short'),
  v.maxLength(MAX_DICE, 'is too long'),
);

/** A list with no more items than the largest room has seats. */
export const perSeat = <Schema extends v.GenericSchema>(item: Schema) =>
  v.pipe(listOf(item), v.maxLength(MOST_SEATS, 'is too long'));

export const id = matching(
  new RegExp(`^\\P{Cs}{1,${MAX_ID_LENGTH}}$`, 'u'),
  `must be text of 1 to ${MAX_ID_LENGTH} characters`,
);

export const nonce = matching(
  new RegExp(`^[ -~]{1,${MAX_NONCE_LENGTH}}$`),
  `must be 1 to ${MAX_NONCE_LENGTH} printable ASCII characters`,
);

/** Also a claim code. */
export const token = matching(
  new RegExp(`^[\\w.~-]{${MIN_TOKEN_LENGTH},${MAX_TOKEN_LENGTH}}$`),
  `must be ${MIN_TOKEN_LENGTH} to ${MAX_TOKEN_LENGTH} URL-safe characters`,
);
