import {
  AWARDS,
  isTitle,
  MAX_DRIVE_GAMES,
  MAX_TITLE_GRAPHEMES,
  SCORINGS,
  TEAM_SEATINGS,
} from '@beetle/engine';
import * as v from 'valibot';
import {
  count,
  faces,
  flag,
  listOf,
  nonce,
  oneOf,
  optional,
  perSeat,
  text,
  wholeNumber,
} from '../fields.ts';
import { names, play } from '../play.ts';
import type { KindSchemas } from '../room.ts';

const title = v.pipe(
  text,
  v.trim(),
  v.normalize('NFC'),
  v.check(isTitle, `must be one line of at most ${MAX_TITLE_GRAPHEMES} characters`),
);
const awardTitle = v.pipe(title, v.nonEmpty('must not be empty'));
const award = oneOf(['none', ...AWARDS, 'own']);
const card = { seat: count, game: count, points: v.nullable(count) };
const typist = v.union([v.object({ seat: count }), v.object({ scorer: count })]);
const typedCard = { ...card, by: v.optional(typist) };

export const drive: KindSchemas<'drive'> = {
  settings: {
    ...play.settings,
    games: wholeNumber(1, MAX_DRIVE_GAMES),
    teamSeating: oneOf(TEAM_SEATINGS),
    scoring: oneOf(SCORINGS),
    title,
    totalsAtEnd: flag,
  },
  commands: {
    ...play.commands,
    move: { seat: count, table: count, swap: optional(count) },
    'keep-together': { seats: listOf(count), on: flag },
    'set-team': { seats: listOf(count), team: v.nullable(text) },
    'split-team': { groups: perSeat(perSeat(count)) },
    'add-paper': { names, teams: optional(listOf(v.nullable(text))) },
    'set-paper': { seat: count, paper: flag, release: optional(flag) },
    'take-name': { seat: count, nonce: optional(nonce) },
    call: { seat: count, game: count },
    'correct-call': { seat: optional(count), game: count },
    score: { ...card, total: optional(flag) },
    'dismiss-scorer': { scorer: optional(count) },
    'skip-scores': { game: count },
    'give-award': { title: awardTitle, seats: listOf(count), was: optional(awardTitle) },
    'show-award': { award, title: optional(awardTitle) },
  },
  events: {
    ...play.events,
    'paper-set': { seat: count, paper: flag, nonce: v.optional(nonce) },
    'roll-off': { faces },
    seated: { tables: perSeat(perSeat(count)), placed: v.optional(perSeat(count)) },
    'kept-together': { seats: perSeat(count), on: flag },
    'team-set': { seats: listOf(count), team: v.nullable(count), name: v.optional(text) },
    'team-split': { groups: perSeat(perSeat(count)) },
    scored: typedCard,
    totalled: typedCard,
    'scorer-dismissed': {},
    'call-corrected': { seat: v.nullable(count), game: count },
    'award-given': { title: text, seats: perSeat(count), was: v.optional(text) },
    'award-shown': {},
  },
  flawIn: ({ seed }) =>
    seed === undefined ? null : '"seed" is for a table or a dice table, not a drive.',
};
