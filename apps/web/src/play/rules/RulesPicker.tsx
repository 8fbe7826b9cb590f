import { RULES_NAMES, type RuleSet, type RulesChoice, rulesOf, withRules } from '@beetle/engine';
import { useId, useRef, useState } from 'preact/hooks';
import { lookClass } from '../../art/look.ts';
import { WholeBeetle } from '../../art/WholeBeetle.tsx';
import { beetle } from '../../i18n/compiled/beetle.ts';
import { houseRules as words } from '../../i18n/compiled/houseRules.ts';
import { keepRules, keptRules, rulesToText } from '../../platform/rules-link.ts';
import { Rules } from '../Rules.tsx';
import { RulesEditor } from './RulesEditor.tsx';
import * as css from './RulesPicker.module.css';

/** With the body given, every face helps from the first roll. */
const LITTLE_ONES: RuleSet = {
  1: { part: 'eye', count: 2, needs: 'body' },
  2: { part: 'antenna', count: 2, needs: 'body' },
  3: { part: 'leg', count: 2, needs: 'body' },
  4: { part: 'mouth', count: 1, needs: 'body' },
  5: { part: 'head', count: 1, needs: 'body' },
  6: { part: 'body', count: 1, needs: null },
};

export interface Picked {
  readonly rules: RulesChoice;
  /** Little ones brings one, and takes it away again. */
  readonly headStart?: boolean;
}

interface RulesPickerProps {
  readonly chosen: RulesChoice;
  /** What else bears on how long a game lasts. */
  readonly terms: { readonly headStart?: boolean; readonly rollAgain?: boolean };
  readonly onChoose: (picked: Picked) => void;
}

const isSame = (a: RulesChoice, b: RulesChoice): boolean => rulesToText(a) === rulesToText(b);

/** The named rule sets, Little ones and this device's own, and the way to make those. */
export function RulesPicker({ chosen, terms, onChoose }: RulesPickerProps) {
  const id = useId();
  const [editing, setEditing] = useState(false);
  const isLittle = isSame(chosen, LITTLE_ONES);
  // It stays true through an edit, so that the head start goes when another set is chosen.
  const wasLittle = useRef(isLittle);
  const own = typeof chosen === 'string' || isLittle ? keptRules() : chosen;
  const options: (readonly [string, RulesChoice])[] = [
    ...RULES_NAMES.map((name) => [beetle.rulesName[name], name] as const),
    [words.littleOnes, LITTLE_ONES],
    ...(own && !isSame(own, LITTLE_ONES) ? [[beetle.rulesName.house, own] as const] : []),
  ];
  const at = options.findIndex(([, rules]) => isSame(rules, chosen));
  function choose(rules: RulesChoice) {
    const headStart = rules === LITTLE_ONES;
    setEditing(false);
    onChoose(headStart || wasLittle.current ? { rules, headStart } : { rules });
    wasLittle.current = headStart;
  }
  function edit(rules: RuleSet) {
    keepRules(rules);
    onChoose({ rules });
  }
  const rules = rulesOf(withRules(chosen));
  return (
    <fieldset class={css.picker}>
      <legend>{words.choose}</legend>
      <div class={css.options}>
        {options.map(([name, choice], index) => (
          <label key={name} class={lookClass(index + 1)}>
            <input
              type="radio"
              class="cover"
              name={id}
              checked={index === at}
              onChange={() => choose(choice)}
            />
            <span class={css.option}>
              <WholeBeetle still rules={rulesOf(withRules(choice))} seat={index + 1} />
              {name}
            </span>
          </label>
        ))}
      </div>
      <div class={lookClass(at + 1)}>
        {editing ? (
          <RulesEditor from={rules} terms={terms} onChange={edit} />
        ) : (
          <Rules rules={rules} />
        )}
      </div>
      <button
        type="button"
        class="button quiet"
        aria-expanded={editing}
        onClick={() => setEditing(!editing)}
      >
        {editing ? words.done : words.edit}
      </button>
    </fieldset>
  );
}
