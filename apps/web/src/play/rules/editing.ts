import {
  creatureOf,
  FACES,
  type Face,
  mapRows,
  needsOf,
  type Part,
  RULE_SETS,
  type Rule,
  type RuleSet,
  rowsOf,
} from '@beetle/engine';
import { needing } from '../../room/rules-text.ts';

/** How many of a part the first of this creature's rule sets to have it asks for. */
const usualCountOf = (rules: RuleSet, part: Part): number =>
  Object.values(RULE_SETS)
    .filter((each) => creatureOf(each) === creatureOf(rules))
    .flatMap(rowsOf)
    .find((rule) => rule.part === part)?.count ?? 1;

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
  const others = mapRows(rules, (rule) => ({ ...rule, needs: renamed(rule) }));
  return withRow(others, face, { part, count: usualCountOf(rules, part) });
}

export function withNeedToggled(rules: RuleSet, face: Face, part: Part): RuleSet {
  const before = needsOf(rules[face]);
  const after = before.includes(part) ? before.filter((each) => each !== part) : [...before, part];
  return withRow(rules, face, { needs: needing(after) });
}
