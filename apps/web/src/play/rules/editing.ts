import {
  FACES,
  type Face,
  mostOf,
  needsOf,
  type Part,
  type Rule,
  type RuleSet,
} from '@beetle/engine';
import { needing } from '../../room/rules-link.ts';

const USUAL_COUNT: Partial<Record<Part, number>> = { eye: 2, antenna: 2, wing: 2, leg: 6 };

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
  const rows = FACES.map((each) => [each, { ...rules[each], needs: renamed(rules[each]) }]);
  const count = Math.min(USUAL_COUNT[part] ?? 1, mostOf('beetle', part));
  return { ...rules, ...Object.fromEntries(rows), [face]: { ...old, part, count } };
}

export function withNeedToggled(rules: RuleSet, face: Face, part: Part): RuleSet {
  const before = needsOf(rules[face]);
  const after = before.includes(part) ? before.filter((each) => each !== part) : [...before, part];
  return { ...rules, [face]: { ...rules[face], needs: needing(after) } };
}
