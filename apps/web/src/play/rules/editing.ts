import {
  creatureOf,
  FACES,
  type Face,
  mapRows,
  mostOf,
  needsOf,
  type Part,
  type Rule,
  type RuleSet,
} from '@beetle/engine';
import { needing } from '../../room/rules-text.ts';

const USUAL_COUNT: Partial<Record<Part, number>> = { eye: 2, antenna: 2, wing: 2, leg: 6 };

export const withRow = (rules: RuleSet, face: Face, changes: Partial<Rule>): RuleSet => ({
  ...rules,
  [face]: { ...rules[face], ...changes },
});

/**
 * Gives a face another part. If some other face draws that, the two change places, so no part is ever
 * repeated. Otherwise whatever needed the old part needs the new one.
 */
export function withPartAt(rules: RuleSet, face: Face, part: Part): RuleSet {
  const old = rules[face];
  const other = FACES.find((each) => rules[each].part === part);
  if (other) return { ...rules, [other]: old, [face]: rules[other] };
  const renamed = (rule: Rule) =>
    needing(needsOf(rule).map((each) => (each === old.part ? part : each)));
  const count = Math.min(USUAL_COUNT[part] ?? 1, mostOf(creatureOf(rules), part));
  const others = mapRows(rules, (rule) => ({ ...rule, needs: renamed(rule) }));
  return withRow(others, face, { part, count });
}

export function withNeedToggled(rules: RuleSet, face: Face, part: Part): RuleSet {
  const before = needsOf(rules[face]);
  const after = before.includes(part) ? before.filter((each) => each !== part) : [...before, part];
  return withRow(rules, face, { needs: needing(after) });
}
