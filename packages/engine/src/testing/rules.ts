import fc from 'fast-check';
import { FACES } from '../dice/face.ts';
import { CREATURES, mostOf, partsOf } from '../rules/creatures.ts';
import { mapRows } from '../rules/rules.ts';

/** Rules from rows such as `eye 2 head body`, for the faces in order. */
export const houseRules = (...rows) =>
  Object.fromEntries(
    rows.map((row, index) => {
      const [part, count, ...needs] = row.split(' ');
      return [
        index + 1,
        { part, count: +count, needs: needs.length > 1 ? needs : (needs[0] ?? null) },
      ];
    }),
  );

export const HEAD_FIRST = houseRules(
  'head 1',
  'body 1 head',
  'antenna 2 head',
  'eye 2 head',
  'wing 2 head',
  'leg 6 head',
);

const six = (items) => fc.shuffledSubarray([...items], { minLength: 6, maxLength: 6 });

/** A club's own creature, from rows such as `['Tower', 2, 1, 3]`: a label, a count, and the faces that it needs. */
export const ownRules = (name, ...rows) => ({
  ...mapRows(
    houseRules(
      ...rows.map(([, count, ...needs], at) =>
        [`own${at + 1}`, count, ...needs.map((face) => `own${face}`)].join(' '),
      ),
    ),
    (rule, face) => ({ ...rule, label: rows[face - 1][0] }),
  ),
  creature: 'own',
  name,
});

export const CHURCH = ownRules(
  'Church',
  ['Window', 4, 6],
  ['Bell', 2, 5],
  ['Door', 1, 6],
  ['Roof', 1, 6],
  ['Tower', 1, 6],
  ['Nave', 1],
);

const LABELS = [
  'Nave',
  '<b>&amp;',
  '=1+1',
  'a-b_c d%',
  'نافذة',
  '👨‍👩‍👧‍👦'.repeat(16),
  '{name}',
  '"Ŵ",#',
];

/** Any rules for a creature that can be won: each part needs nothing, or at least one part from earlier in some order. */
export const anyRulesFor = (creature) =>
  fc
    .tuple(
      six(partsOf(creature)),
      six(FACES),
      fc.array(fc.nat(), { minLength: 18, maxLength: 18 }),
      six(LABELS),
    )
    .map(([parts, faces, picks, labels]) => {
      const rows = parts.map((part, at) => {
        const [count, earlier, other] = picks.slice(at * 3);
        const first = parts[(earlier % (at + 1)) - 1];
        const needs = new Set(first ? [first, parts[other % 12] ?? first] : []);
        needs.delete(part);
        return [part, 1 + (count % mostOf(creature, part)), ...needs].join(' ');
      });
      if (creature === 'own') {
        const rules = { ...houseRules(...rows.sort()), creature, name: labels[faces[0] - 1] };
        return mapRows(rules, (rule, face) => ({ ...rule, label: labels[face - 1] }));
      }
      const rules = houseRules(...faces.map((face) => rows[face - 1]));
      return creature === 'beetle' ? rules : { ...rules, creature };
    });

export const anyRules = fc.constantFrom(...CREATURES).chain(anyRulesFor);
