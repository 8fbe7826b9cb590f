import { FACES, type Face } from '../dice/face.ts';
import { checkText, likenessOf, type TextFault } from '../text/typed.ts';
import { type Part, type RuleSet, rowsOf } from './rules.ts';

// The words that a host types for a creature of their own: its name, and a label for each part.

export const MAX_LABEL_GRAPHEMES = 16;
/** Room for that many of the longest emoji. */
const MAX_LABEL_BYTES = 35 * MAX_LABEL_GRAPHEMES;

const checkLabel = (typed: string) => checkText(typed, MAX_LABEL_GRAPHEMES, MAX_LABEL_BYTES);

export type LabelFlaw =
  /** With no face, it is the creature's name. */
  | { readonly face: Face | null; readonly fault: TextFault }
  | { readonly face: Face; readonly fault: 'repeated'; readonly twin: Face };

/** Everything that is wrong with an own creature's name and labels, in their order. */
export function labelFlawsIn(rules: RuleSet): LabelFlaw[] {
  if (rules.creature !== 'own') return [];
  const seen = new Map<string, Face>();
  return [null, ...FACES].flatMap((face): LabelFlaw[] => {
    const checked = checkLabel((face ? rules[face].label : rules.name) ?? '');
    if (!checked.ok) return [{ face, fault: checked.fault }];
    if (!face) return [];
    const twin = seen.get(likenessOf(checked.text));
    if (twin) return [{ face, fault: 'repeated', twin }];
    seen.set(likenessOf(checked.text), face);
    return [];
  });
}

/** What a part is called where nothing is translated: its label, or else its own name. */
export const labelOf = (rules: RuleSet, part: Part): string =>
  rowsOf(rules).find((rule) => rule.part === part)?.label ?? part;
