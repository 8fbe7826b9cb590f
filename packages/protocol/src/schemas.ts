import type { Command, RoomKind } from '@beetle/engine';
import * as v from 'valibot';
import { fields, flag, id, oneOf, optional, seed, text, token } from './fields.ts';
import { dice } from './kinds/dice.ts';
import { drive } from './kinds/drive.ts';
import { table } from './kinds/table.ts';
import { BASE_COMMANDS, BASE_EVENTS, type KindSchemas } from './room.ts';

const merged = <Value>(tables: readonly Readonly<Record<string, Value>>[]): [string, Value][] =>
  Object.entries(Object.assign({}, ...tables));

export const KINDS: { readonly [Name in RoomKind]: KindSchemas<Name> } = { table, drive, dice };

const ALL = Object.values(KINDS);

function settingsOf(some: typeof ALL): v.ObjectEntries {
  const all = merged<v.GenericSchema>(some.map(({ settings }) => settings));
  return Object.fromEntries(all.map(([name, schema]) => [name, optional(schema)]));
}

const COMMAND_FIELDS = merged<v.ObjectEntries>([
  BASE_COMMANDS,
  {
    configure: {
      ...settingsOf(ALL.filter(({ events }) => 'configured' in events)),
      once: optional(flag),
    },
  },
  ...ALL.map(({ commands }) => commands),
]);

export const COMMAND_TYPES = COMMAND_FIELDS.map(([type]) => type) as readonly Command['type'][];

const ENVELOPE = { id, type: oneOf(COMMAND_TYPES) };

/** Each whole command, by its type. */
export const COMMANDS: ReadonlyMap<unknown, v.GenericSchema> = new Map(
  COMMAND_FIELDS.map(([type, entries]) => [type, fields({ ...ENVELOPE, ...entries })]),
);

/** Says what is wrong with a command that is not in that list. */
export const UNKNOWN_COMMAND: v.GenericSchema = fields(ENVELOPE);

const kind = oneOf(Object.keys(KINDS));

export const CREATE_REQUEST = fields({ token, kind, seed: optional(seed), ...settingsOf(ALL) });

const CREATED = Object.entries(KINDS).map(([name, { events }]) =>
  fields({ kind: v.literal(name), ...events.created, seed: v.nullable(seed), commitment: text }),
);

const EVENT_FIELDS = merged<v.ObjectEntries>([BASE_EVENTS, ...ALL.map(({ events }) => events)]);

/** An event does not say which kind of room it is from, but only a dice table has `turns`. */
const CONFIGURED = v.lazy((event) =>
  fields(('turns' in Object(Object(event).settings) ? dice : table).events.configured),
);

/** Each event that this version knows, by its type. */
export const EVENTS: ReadonlyMap<string, v.GenericSchema> = new Map<string, v.GenericSchema>(
  EVENT_FIELDS.map(([type, entries]) => [type, fields(entries)]),
)
  .set('created', v.variant('kind', CREATED, 'is not a kind of room'))
  .set('configured', CONFIGURED);

export const eventTypes = (): string[] => [...EVENTS.keys()];
