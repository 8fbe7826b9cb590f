import { clashIn, RULES_NAMES, SCORINGS } from '@beetle/engine';
import { anyRules, CHURCH } from '@beetle/engine/testing';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { pickedFromQuery, pickedToQuery, SWITCHES } from './rules-link.ts';
import { rulesFromText, rulesToText } from './rules-text.ts';

test('any rules survive a link, even one at the end of a sentence', () => {
  fc.assert(
    fc.property(fc.oneof(anyRules, fc.constantFrom(...RULES_NAMES)), (rules) => {
      const text = rulesToText(rules);
      expect(encodeURIComponent(text)).toBe(text);
      expect(rulesFromText(`${text}).`)).toEqual(rules);
    }),
  );
});

test('an own creature’s pictures and capitals come with its link', () => {
  const rules = {
    ...CHURCH,
    name: 'St. Mary_end',
    2: { ...CHURCH[2], picture: '011a0a0.1210000v8v8' },
  };
  expect(rulesFromText(rulesToText(rules))).toEqual(rules);
});

test('a link that was cut short or tampered with gives no rules', () => {
  const text = 'head-1_body-1-head_antenna-2-head_eye-2-head_wing-2-head_leg-6-head_end';
  const bad = ['', 'house', text.slice(0, -3), text.slice(0, 30), text.replace('leg-6', 'leg-60')];
  expect(bad.map(rulesFromText)).toEqual(bad.map(() => null));
});

const anyPicked = fc
  .record({
    ...Object.fromEntries(SWITCHES.map((name) => [name, fc.boolean()])),
    scoring: fc.constantFrom(...SCORINGS),
    rules: fc.oneof(anyRules, fc.constantFrom(...RULES_NAMES)),
  })
  .filter((picked) => !clashIn(picked));

test('every rule of play survives a link, and no shorter link passes for it', () => {
  const plain = (picked) => ({ ...picked, rules: rulesToText(picked.rules) });
  fc.assert(
    fc.property(anyPicked, fc.nat(), (picked, cut) => {
      const query = pickedToQuery(picked);
      expect(plain(pickedFromQuery(`?${query}).`))).toEqual(plain(picked));
      expect(pickedFromQuery(query.slice(0, cut % query.length))).toBeNull();
    }),
  );
});

test('a link from 1.1.0 has its beetle and its head start, and nothing else', () => {
  const usual = { everyoneFinishes: false, rollAgain: false, together: false, scoring: 'parts' };
  expect(pickedFromQuery('?rules=quick')).toEqual({ ...usual, rules: 'quick', headStart: false });
  expect(
    pickedFromQuery(
      '?headStart&rules=eye-2-body_antenna-2-body_leg-2-body_mouth-1-body_head-1-body_body-1_end',
    ),
  ).toMatchObject({ ...usual, headStart: true, rules: { 4: { part: 'mouth', needs: 'body' } } });
});

test('a link whose rules cannot be played gives none', () => {
  const bad = ['together&rollAgain&rules=quick', 'scoring=goals&rules=quick'];
  expect(bad.map(pickedFromQuery)).toEqual([null, null]);
});
