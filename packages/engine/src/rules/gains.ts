import { FACES, type Face } from '../dice/face.ts';
import { partsOf } from './creatures.ts';
import { countOf, type Parts } from './parts.ts';
import { creatureOf, needsOf, type Part, type RuleSet, rowsOf } from './rules.ts';

/**
 * Why a face adds nothing: its part has nothing to attach to, or the beetle has them all. `needs` is
 * the next step towards it, which can be rolled now.
 */
export type Miss =
  | { readonly reason: 'needs'; readonly part: Part; readonly needs: Part }
  | { readonly reason: 'full'; readonly part: Part };

/** Why this face would add nothing, or null if it would add its part. */
export function missOf(rules: RuleSet, parts: Parts, face: Face): Miss | null {
  const { part, count } = rules[face];
  const first = isOpen(rules, parts, face) ? null : firstStepTo(rules, parts, face);
  if (first) return { reason: 'needs', part, needs: first };
  return countOf(parts, part) >= count ? { reason: 'full', part } : null;
}

/** Whether the beetle has something for this face's part to attach to. */
function isOpen(rules: RuleSet, parts: Parts, face: Face): boolean {
  const { needs } = rules[face];
  if (typeof needs === 'string') return countOf(parts, needs) > 0;
  return needs === null || needs.some((part) => countOf(parts, part) > 0);
}

/** The nearest part that leads to this face's, and can be rolled now. */
function firstStepTo(rules: RuleSet, parts: Parts, face: Face): Part | null {
  const steps = new Set(needsOf(rules[face]));
  for (const part of steps) {
    const step = FACES.find((each) => rules[each].part === part) ?? face;
    if (isOpen(rules, parts, step)) return part;
    for (const earlier of needsOf(rules[step])) steps.add(earlier);
  }
  return null;
}

/** The part this face adds, or null. */
export const partFor = (rules: RuleSet, parts: Parts, face: Face): Part | null =>
  missOf(rules, parts, face) === null ? rules[face].part : null;

/** The faces that would add a part now. */
export const helpfulFaces = (rules: RuleSet, parts: Parts): Face[] =>
  FACES.filter((face) => missOf(rules, parts, face) === null);

/** A head start: one of the part that comes first. Of several, it is the creature's earliest, such as a body. */
export function headStartOf(rules: RuleSet): Parts {
  const openers = rowsOf(rules).filter(({ needs }) => needs === null);
  const part = partsOf(creatureOf(rules)).find((each) =>
    openers.some((rule) => rule.part === each),
  );
  return part ? { [part]: 1 } : {};
}
