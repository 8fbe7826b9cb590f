import { MAX_NAME_GRAPHEMES } from '@beetle/engine';
import { MAX_MESSAGE_BYTES } from '@beetle/protocol';
import * as v from 'valibot';

/** The parts of Valibot's schemas that say what is inside them. */
interface Schema extends v.GenericSchema {
  readonly entries?: Record<string, Schema>;
  readonly wrapped?: Schema;
  readonly item?: Schema;
  readonly options?: readonly unknown[];
  readonly getter?: (input: unknown) => Schema;
}

export interface Source {
  /** A whole number from 0, and less than this. */
  below(limit: number): number;
  /** A value that means something in the room, for a field that takes any count. */
  countFor(field: string): number;
}

/** What the other fields and Socket.IO's wrapping need. */
const BUDGET = MAX_MESSAGE_BYTES - 400;
const ANY_COUNT = 2 ** 31 - 1;
/** Each character becomes 18 when names are compared. */
const COSTLY_NAME = '\ufdfa'.repeat(MAX_NAME_GRAPHEMES);

/** For fields whose schema is a function that cannot be seen into. */
const SAMPLES: Record<string, unknown> = {
  house: {
    1: { part: 'leg', count: 8, needs: 'body' },
    2: { part: 'eye', count: 4, needs: 'head' },
    3: { part: 'antenna', count: 4, needs: 'head' },
    4: { part: 'wing', count: 4, needs: 'body' },
    5: { part: 'head', count: 1, needs: 'body' },
    6: { part: 'body', count: 1 },
  },
};

const sizeOf = (value: unknown): number => Buffer.byteLength(JSON.stringify(value));

/** A value that a schema accepts, with lists as long as it and a message allow. Throws, naming the field, if there is none. */
export function largest(schema: Schema, field: string, source: Source, budget = BUDGET): unknown {
  const found = candidates(schema, field, source, budget).find((value) => v.is(schema, value));
  if (found === undefined)
    throw new Error(`No value can be made for "${field}". Add one to SAMPLES.`);
  return found;
}

function candidates(schema: Schema, field: string, source: Source, budget: number): unknown[] {
  const { entries, wrapped, item, options, getter } = schema;
  const inner = wrapped ?? getter?.(undefined);
  if (field in SAMPLES && v.is(schema, SAMPLES[field])) return [SAMPLES[field]];
  if (inner) return [largest(inner, field, source, budget)];
  if (entries) return [objectOf(entries, source, budget)];
  if (item) return listsOf(schema, item, field, source, budget);
  if (options) {
    const option = options[source.below(options.length)];
    return [schema.type === 'picklist' ? option : largest(option as Schema, field, source, budget)];
  }
  if (schema.type === 'literal') return [Reflect.get(schema, 'literal')];
  if (schema.type === 'boolean') return [source.below(2) === 0];
  if (schema.type === 'number') return [numberFor(schema, field, source)];
  return schema.type === 'string' ? textsFor(field, source, budget) : [];
}

/** An optional field is sometimes left out, since some cannot go with others. Lists share the budget. */
function objectOf(entries: Record<string, Schema>, source: Source, budget: number): object {
  const made: Record<string, unknown> = {};
  for (const [field, schema] of Object.entries(entries)) {
    const value = largest(schema, field, source, budget - sizeOf(made));
    if (!v.is(schema, undefined) || source.below(3) > 0) made[field] = value;
  }
  return made;
}

/** Lists of a few large items and of many small ones, the largest first. */
function listsOf(list: Schema, item: Schema, field: string, source: Source, budget: number) {
  const lists = [1.7, 8, 100].map((share) => {
    const items: unknown[] = [];
    for (let size = 2; size <= budget; size += sizeOf(items.at(-1)) + 1) {
      items.push(largest(item, `${field}[]`, source, budget / share));
    }
    // A list may have to be of pairs.
    const upTo = (n: number) =>
      [n, n - 1].map((end) => items.slice(0, end)).find((some) => v.is(list, some));
    return upTo(lastThat(2, Math.max(2, items.length - 1), (n) => !!upTo(n))) ?? [];
  });
  return lists.sort((a, b) => sizeOf(b) - sizeOf(a));
}

/** Finding one takes twenty tries, and a drawing has over a thousand. */
const GREATEST = new WeakMap<Schema, number>();

function numberFor(schema: Schema, field: string, source: Source): number {
  const isValid = (n: number) => v.is(schema, n);
  const greatest =
    GREATEST.get(schema) ??
    lastThat([0, 1, 2, 10, 100, 1000].find(isValid) ?? 0, ANY_COUNT, isValid);
  GREATEST.set(schema, greatest);
  return greatest === ANY_COUNT ? source.countFor(field) : greatest;
}

/** Free text is mostly the costliest name that the rules take, and sometimes far too long. */
function textsFor(field: string, source: Source, budget: number): string[] {
  const unique = (length: number) => `${source.below(2 ** 30)}`.padEnd(length, 'x');
  const overlong = budget > 1000 && !field.endsWith('[]') && source.below(8) === 1;
  const names = field === 'id' ? [] : [overlong ? unique(budget / 2) : COSTLY_NAME];
  return [...names, ...[128, 64, 32].map(unique), `${source.countFor(field)}`];
}

/** The last number in a range to pass a test which those after it fail. */
function lastThat(low: number, high: number, passes: (n: number) => boolean): number {
  if (low >= high) return low;
  const middle = Math.ceil((low + high) / 2);
  return passes(middle) ? lastThat(middle, high, passes) : lastThat(low, middle - 1, passes);
}
