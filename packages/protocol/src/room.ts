import {
  type BaseCommand,
  type BaseEvent,
  type Command,
  type KindTypes,
  LOOK_COUNT,
  type RoomKind,
  SHAPE_COUNT,
} from '@beetle/engine';
import * as v from 'valibot';
import {
  count,
  fields,
  flag,
  listOf,
  nonce,
  optional,
  perSeat,
  text,
  token,
  wholeNumber,
} from './fields.ts';
import type { CreateRequest } from './messages.ts';

type Entries<Fields> = { readonly [Key in keyof Fields]-?: v.GenericSchema<unknown, Fields[Key]> };

/** The fields of each command besides `id` and `type`. */
type Commands<Own extends Command> = {
  readonly [Each in Own as Each['type']]: Entries<Omit<Each, 'type'>>;
};

/** How what is sent to one kind of room, and read from its log, is validated. */
export interface KindSchemas<Name extends RoomKind> {
  readonly settings: Entries<KindTypes[Name]['settings']>;
  /** Less `configure`, which takes the settings of every kind that has it. */
  readonly commands: Commands<Exclude<KindTypes[Name]['command'], { type: 'configure' }>>;
  /** The fields that replaying relies on. An outcome's own fields are for `audit` to judge. */
  readonly events: Record<KindTypes[Name]['event']['type'] | 'created', v.ObjectEntries>;
  /** What is wrong with a well-formed request to open such a room, if anything. */
  flawIn?(request: CreateRequest): string | null;
}

const seat = count;

const shape = optional(wholeNumber(0, SHAPE_COUNT - 1));
const look = fields({
  colour: wholeNumber(0, LOOK_COUNT - 1),
  beetle: wholeNumber(0, LOOK_COUNT - 1),
  shapes: v.optional(
    fields({ head: shape, eye: shape, antenna: shape, wing: shape, leg: shape }),
    {},
  ),
});

export const BASE_COMMANDS: Commands<BaseCommand> = {
  join: { name: text, nonce: optional(nonce) },
  rename: { seat, name: text },
  'choose-look': { seat, look },
  leave: { seat },
  return: { seat },
  offer: { code: token, seat: optional(seat), host: optional(flag), scorer: optional(flag) },
  claim: { code: token },
  'take-over': {},
  remove: { seat },
  restore: { seat },
  reorder: { order: listOf(seat) },
  lock: { locked: flag },
  'lock-names': { locked: flag },
  'hand-back': { seat, to: seat },
  'pass-host': { seat },
  'sole-host': {},
};

const isEachOnce = (ids: number[]) => new Set(ids).size === ids.length;

export const BASE_EVENTS: Record<Exclude<BaseEvent['type'], 'created'>, v.ObjectEntries> = {
  joined: { seat, name: text, nonce: v.optional(nonce) },
  renamed: { seat, name: text, nonce: v.optional(nonce) },
  'look-chosen': { seat, look },
  left: { seat },
  returned: { seat },
  removed: { seat, into: v.optional(seat) },
  restored: { seat, name: text, left: flag, from: v.optional(fields({ seat, left: flag })) },
  reordered: { order: v.pipe(perSeat(seat), v.check(isEachOnce, 'repeats a seat')) },
  locked: { locked: flag },
  'names-locked': { locked: flag },
  offered: {},
  'handed-over': {},
  'host-changed': { seat },
};
