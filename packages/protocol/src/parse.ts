import { isRecord, type SomeSettings } from '@beetle/engine';
import * as v from 'valibot';
import { readCode } from './code.ts';
import * as field from './fields.ts';
import { PROTOCOL_VERSION } from './limits.ts';
import type { CommandMessage, CreateRequest, Handshake } from './messages.ts';
import { REACTIONS, type Reaction } from './reactions.ts';
import { type Refusal, refuse } from './refusals.ts';
import { COMMANDS, CREATE_REQUEST, KINDS, UNKNOWN_COMMAND } from './schemas.ts';

type Parsed<Value> = { readonly ok: true; readonly value: Value } | Refusal;

export function parseCommand(input: unknown): Parsed<CommandMessage> {
  const schema = (isRecord(input) && COMMANDS.get(input.type)) || UNKNOWN_COMMAND;
  // Each command's fields are typed by its name where they are listed; a lookup loses that tie.
  const parsed = parse(schema, input, 'A command') as Parsed<CommandMessage>;
  return parsed.ok && parsed.value.type === 'configure' && lacksHouse(parsed.value)
    ? NO_HOUSE
    : parsed;
}

const NO_HOUSE = refuse('bad-message', '"rules" is "house", but "house" is missing.');

const lacksHouse = ({ rules, house }: SomeSettings): boolean => rules === 'house' && !house;

/** The id to answer a message with, however wrong the rest of it is. */
export function idOf(input: unknown): string | null {
  const id = isRecord(input) ? input.id : undefined;
  return typeof id === 'string' ? id : null;
}

export function parseCreateRequest(input: unknown): Parsed<CreateRequest> {
  const parsed = parse(CREATE_REQUEST, input, 'The request body') as Parsed<CreateRequest>;
  if (parsed.ok && lacksHouse(parsed.value)) return NO_HOUSE;
  const flaw = parsed.ok && KINDS[parsed.value.kind].flawIn?.(parsed.value);
  return flaw ? refuse('bad-message', flaw) : parsed;
}

export const DELETE_REQUEST = /* @__PURE__ */ field.fields({ token: field.token });

export const parseDeleteRequest = (input: unknown): Parsed<{ token: string }> =>
  parse(DELETE_REQUEST, input, 'The request body');

const numberOf = (thing: string) => {
  const message = `must be the number of a ${thing}`;
  return v.pipe(v.string(message), v.regex(/^\d{1,9}$/, message), v.transform(Number));
};

const switchedOn = v.optional(
  v.pipe(
    v.literal('true', 'must be true, or be left out'),
    v.transform(() => true as const),
  ),
);

export const TRANSCRIPT_QUERY = field.fields({
  /** One game, for a replay. */
  game: v.optional(numberOf('game')),
  /** The commits after this one. */
  after: v.optional(numberOf('commit')),
  /** The commits from before this game began, for an audit. */
  from: v.optional(numberOf('game')),
  /** The last commit. */
  until: v.optional(numberOf('commit')),
  /** Leaves out the ids, which are most of a compressed transcript. */
  brief: switchedOn,
});

/** Which part of a transcript is wanted. At most one of the first three is given. */
export type TranscriptQuery = v.InferOutput<typeof TRANSCRIPT_QUERY>;

export const DRAWING_QUERY = field.fields({
  game: numberOf('game'),
  seat: numberOf('seat'),
  /** Only the parts that have changed since this revision, those that were rubbed out included. */
  after: v.optional(numberOf('revision')),
  /** The seat is the one that the beetle began in, whatever hand-backs have done since. */
  first: switchedOn,
});

export type DrawingQuery = v.InferOutput<typeof DRAWING_QUERY>;

export const parseDrawingQuery = (input: unknown): Parsed<DrawingQuery> =>
  parse(DRAWING_QUERY, input, 'The query');

export const REACTION = field.fields({
  seat: v.nullish(field.count, null),
  reaction: field.oneOf(REACTIONS),
});

export const parseReaction = (input: unknown): Parsed<Reaction> =>
  parse(REACTION, input, 'A reaction');

const [ROOMS_IN_A_PAGE, MOST_ROOMS_IN_A_PAGE] = [50, 100];
const [NOT_A_NEXT, NOT_A_LIMIT] = [
  'must be the "next" of a page',
  `must be from 1 to ${MOST_ROOMS_IN_A_PAGE}`,
];

const ROOMS_QUERY = field.fields({
  after: v.optional(
    v.pipe(v.string(NOT_A_NEXT), v.regex(/^-?\d{1,16}(\.\d{1,20})?_\w{1,16}$/, NOT_A_NEXT)),
  ),
  limit: v.optional(
    v.pipe(
      v.string(NOT_A_LIMIT),
      v.transform(Number),
      v.integer(NOT_A_LIMIT),
      v.minValue(1, NOT_A_LIMIT),
      v.maxValue(MOST_ROOMS_IN_A_PAGE, NOT_A_LIMIT),
    ),
    String(ROOMS_IN_A_PAGE),
  ),
});

export const parseRoomsQuery = (input: unknown): Parsed<v.InferOutput<typeof ROOMS_QUERY>> =>
  parse(ROOMS_QUERY, input, 'The query');

/** Reads the query of a URL, in which everything is text. */
export function parseTranscriptQuery(input: unknown): Parsed<TranscriptQuery> {
  const parsed = parse(TRANSCRIPT_QUERY, input, 'The query');
  if (!parsed.ok) return parsed;
  const { game, after, from, until } = parsed.value;
  if (game !== undefined && (after ?? from ?? until) !== undefined) {
    return refuse('bad-message', '"game" cannot go with "after", "from" or "until".');
  }
  const both = after !== undefined && from !== undefined;
  return both ? refuse('bad-message', '"from" cannot go with "after".') : parsed;
}

/** The handshake, with its room code in canonical form. */
export function parseHandshake(input: unknown): Parsed<Handshake> {
  const { v: version, room: typed, token = null, watch, lean } = isRecord(input) ? input : {};
  if (version !== PROTOCOL_VERSION) {
    return refuse(
      'bad-version',
      `This server speaks version ${PROTOCOL_VERSION}: send "v": ${PROTOCOL_VERSION}.`,
    );
  }
  const room = typeof typed === 'string' ? readCode(typed) : null;
  if (room === null) return refuse('no-room');
  const common = { v: version, room };
  if (token === null) return { ok: true, value: common };
  return v.is(field.token, token)
    ? { ok: true, value: { ...common, token, watch: watch === true, lean: lean === true } }
    : refuse('bad-token');
}

function parse<Value>(
  schema: v.GenericSchema<unknown, Value>,
  input: unknown,
  subject: string,
): Parsed<Value> {
  if (!isRecord(input)) return refuse('bad-message', `${subject} must be a JSON object.`);
  const result = v.safeParse(schema, input, { abortEarly: true });
  if (result.success) return { ok: true, value: result.output };
  const [issue] = result.issues;
  return refuse('bad-message', `"${v.getDotPath(issue)}" ${issue.message}.`);
}
