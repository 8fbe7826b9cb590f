import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { audit } from '../audit/audit.ts';
import { OddsTable } from '../odds/odds.ts';
import { PALETTE_SIZE, SQUARE } from '../room/drawing.ts';
import { pictureOf, strokesIn } from '../room/picture.ts';
import { anyRulesFor, CHURCH, TestRoom } from '../testing/index.ts';
import { CREATURES } from './creatures.ts';
import { headStartOf } from './gains.ts';
import { checkRules } from './house.ts';
import { completeParts } from './parts.ts';
import { MAX_PICTURE_LENGTH } from './picture.ts';
import { creatureOf, RULE_SETS, RULES_NAMES, rowsOf, rulesIn } from './rules.ts';

test.each([
  ['snowman', '2 eye head, 2 arm body, 4 button body, 1 hat head, 1 head body, 1 body null'],
  ['chick', '2 eye head, 1 beak head, 2 leg body, 2 wing body, 1 head body, 1 body null'],
  ['pumpkin', '2 eye body, 1 nose body, 4 tooth mouth, 1 mouth body, 1 stalk body, 1 body null'],
])('the %s is as published', (name, rows) => {
  const told = rowsOf(RULE_SETS[name]).map(({ count, part, needs }) => `${count} ${part} ${needs}`);
  expect([told.join(', '), headStartOf(RULE_SETS[name])]).toEqual([rows, { body: 1 }]);
});

describe.each(CREATURES)('under any rules for the creature %s', (creature) => {
  const named = RULES_NAMES.filter((name) => creatureOf(RULE_SETS[name]) === creature);
  const anyChoice = fc.oneof(anyRulesFor(creature), ...named.map((name) => fc.constant(name)));

  test('rooms end whole, verify, and take as long as the exact odds say', () => {
    const games = 25;
    fc.assert(
      fc.property(anyChoice, fc.boolean(), fc.string(), (choice, headStart, root) => {
        const rules = rulesIn(choice);
        const room = new TestRoom({ rules: choice, headStart, root }).seat(2);
        for (let game = 0; game < games; game++) {
          const { players } = room.start().playOut().state.game;
          expect(players.find(({ place }) => place === 1).parts).toEqual(completeParts(rules));
        }
        expect(audit(JSON.parse(JSON.stringify(room.commits))).fault).toBeNull();
        const start = headStart ? headStartOf(rules) : {};
        const { turns, meanTurns } = new OddsTable(rules).oddsOf([start, start]);
        const variance = turns.reduce((sum, p, n) => sum + p * (n - meanTurns) ** 2, 0);
        const mean = room.eventsOf('won').reduce((sum, won) => sum + won.turns / games, 0);
        expect(Math.abs(mean - meanTurns)).toBeLessThan(5 * Math.sqrt(variance / games));
      }),
      { numRuns: 4 },
    );
  });
});

describe('an own creature', () => {
  const withRow = (face, changes) => ({ ...CHURCH, [face]: { ...CHURCH[face], ...changes } });

  test.each([
    [2, { label: ' \u200b ' }, 'is blank'],
    [2, { label: undefined }, 'needs a "label"'],
    [3, { label: 'WINDOW ' }, 'repeats the one in row 1'],
    [4, { label: 'x'.repeat(17) }, 'the most is 16'],
    [4, { label: 'Roof\u001b[2J' }, 'control character'],
    [5, { count: 9 }, 'from 1 to 8'],
    [5, { part: 'own1' }, 'that is own5'],
    [5, { needs: 'body' }, 'one of own1'],
    [6, { picture: '<svg>' }, 'not strokes'],
    [6, { picture: '011vv00' }, 'not strokes'],
    [6, { picture: `011${'0'.repeat(MAX_PICTURE_LENGTH)}` }, 'up to 600'],
  ])('with face %i as %j is refused, naming the row', (face, changes, why) => {
    const checked = checkRules(withRow(face, changes));
    expect(checked).toMatchObject({ ok: false, face, message: expect.stringContaining(why) });
    expect(checked.message).toMatch(`Row ${face} `);
  });

  test.each([undefined, '', 'x'.repeat(17), 7])('cannot be called %j', (name) => {
    expect(checkRules({ ...CHURCH, name })).toMatchObject({
      face: null,
      message: expect.stringContaining('"name"'),
    });
  });

  test('keeps any picture of a part, stroke for stroke', () => {
    const points = fc.array(fc.tuple(fc.nat(SQUARE), fc.nat(SQUARE)), { minLength: 1 });
    const stroke = fc.record(
      {
        colour: fc.nat(PALETTE_SIZE - 1),
        width: fc.constantFrom(0, 2),
        fill: fc.constantFrom('none', 'pattern'),
        points: points.map((pairs) => pairs.flat()),
      },
      { requiredKeys: ['colour', 'points'] },
    );
    fc.assert(
      fc.property(fc.array(stroke, { minLength: 1 }), (strokes) => {
        const { rules } = checkRules(withRow(1, { picture: pictureOf(strokes) }));
        expect(strokesIn(rules[1].picture)).toEqual(strokes);
      }),
    );
  });
});

test('a creature cannot have another’s parts, nor a name', () => {
  const { snowman } = RULE_SETS;
  expect(checkRules({ ...snowman, 2: RULE_SETS.classic[2] })).toMatchObject({ ok: false, face: 2 });
  expect(checkRules({ ...snowman, name: 'Olaf' }).message).toContain('"name" only where');
  expect(checkRules({ ...snowman, creature: 'yeti' }).message).toContain('beetle, snowman');
});
