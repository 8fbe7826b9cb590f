import { RULES_NAMES } from '@beetle/engine';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { parseCommand, parseCreateRequest, parseHandshake } from './parse.ts';
import { COMMAND_TYPES } from './schemas.ts';

const TOKEN = 'aZ9-_.~'.repeat(3);
const ROLL = { id: 'x', type: 'roll', seat: 1, game: 1, n: 0 };

test('a field that the protocol does not know is dropped, a face above all', () => {
  expect(parseCommand({ ...ROLL, face: 6 })).toEqual({ ok: true, value: ROLL });
});

test.each([
  [null, 'A command must be a JSON object.'],
  [[ROLL], 'A command must be a JSON object.'],
  [{ type: 'start' }, '"id" is missing.'],
  [{ ...ROLL, id: 'x'.repeat(33) }, '"id" must be text of 1 to 32 characters.'],
  [{ ...ROLL, type: 'constructor' }, /^"type" must be one of join, rename, choose-look/],
  [{ ...ROLL, n: -1 }, /^"n" must be a whole number/],
  [{ ...ROLL, seat: '1' }, /^"seat" must be a whole number/],
  [{ id: 'x', type: 'join', name: 7 }, '"name" must be text.'],
  [{ id: 'x', type: 'join', name: 'A', nonce: 'é' }, /^"nonce" must be 1 to 128 printable ASCII/],
])('the command %j is refused with its cause', (input, message) => {
  const refusal = parseCommand(input);
  expect(refusal).toMatchObject({ ok: false, code: 'bad-message', retry: false });
  expect(refusal.message).toMatch(message);
});

test.each([
  [{ seed: -1 }, '"seed" must be a whole number from 0 to 9007199254740991.'],
  [{ seed: 2 ** 53 }, '"seed" must be a whole number from 0 to 9007199254740991.'],
  [{ seed: '42' }, '"seed" must be a whole number from 0 to 9007199254740991.'],
  [{ rules: 'toString' }, `"rules" must be one of ${RULES_NAMES.join(', ')}, or a definition.`],
  [{ kind: 'drive', seed: 0 }, '"seed" is for a table or a dice table, not a drive.'],
  [{ kind: 'drive', games: 0 }, '"games" must be a whole number from 1 to 99.'],
  [{ token: 'short' }, '"token" must be 21 to 64 URL-safe characters.'],
])('a room with %j is refused with its cause', (change, message) => {
  expect(parseCreateRequest({ token: TOKEN, kind: 'table', ...change }).message).toBe(message);
});

test('seed 0 is a seed, and null is none', () => {
  const seedOf = (seed) => parseCreateRequest({ token: TOKEN, kind: 'table', seed }).value.seed;
  expect([seedOf(0), seedOf(null)]).toEqual([0, undefined]);
});

test.each([
  [{}, 'bad-version'],
  [{ v: 2, room: 'KM7P3X' }, 'bad-version'],
  [{ v: 1 }, 'no-room'],
  [{ v: 1, room: 'KM7P3X', token: `${TOKEN}\n` }, 'bad-token'],
])('the handshake %j is refused as %s', (input, code) => {
  expect(parseHandshake(input).code).toBe(code);
});

test('anything at all is either understood or refused in a sentence', () => {
  const field = fc.constantFrom('name', 'nonce', 'seat', 'game', 'n', 'v', 'room', 'token', 'kind');
  const nearMiss = fc
    .tuple(fc.constantFrom(...COMMAND_TYPES), fc.dictionary(field, fc.jsonValue()))
    .map(([type, rest]) => ({ id: 'x', type, ...rest }));
  fc.assert(
    fc.property(fc.oneof(fc.anything(), nearMiss), (input) => {
      for (const parse of [parseCommand, parseCreateRequest, parseHandshake]) {
        const result = parse(input);
        if (!result.ok) expect(result.message).toMatch(/^["A-Z].{8,300}\.$/);
      }
    }),
    { numRuns: 500 },
  );
});
