import type { Command } from '@beetle/engine';
import * as v from 'valibot';
import * as field from './fields.ts';
import { optional } from './fields.ts';
import type { CreateRequest } from './messages.ts';

/** Unknown fields are dropped, so a client written for a later version is still understood. */
const fields = <const Entries extends v.ObjectEntries>(entries: Entries) =>
  v.object(entries, 'is missing');

type Fields<Type extends Command['type']> = Omit<Extract<Command, { type: Type }>, 'type'>;

/** The fields of each command besides `id` and `type`. */
export const COMMAND_FIELDS: {
  readonly [Type in Command['type']]: v.GenericSchema<unknown, Fields<Type>>;
} = {
  join: fields({ name: field.text, nonce: optional(field.nonce) }),
  start: fields({ game: optional(field.count) }),
  roll: fields({ seat: field.count, game: field.count, n: field.count }),
};

export const COMMAND_TYPES = Object.keys(COMMAND_FIELDS) as readonly Command['type'][];

export const ENVELOPE = fields({ id: field.id, type: field.oneOf(COMMAND_TYPES) });

export const CREATE_REQUEST: v.GenericSchema<unknown, CreateRequest> = fields({
  token: field.token,
  kind: field.oneOf(['table']),
  rules: optional(field.rules),
  seed: optional(field.seed),
  pace: optional(field.pace),
});
