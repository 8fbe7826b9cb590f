import {
  type Creature,
  creatureOf,
  DEFAULT_RULES,
  RULE_SETS,
  RULES_NAMES,
  type RulesChoice,
  rulesIn,
  type StockCreature,
} from '@beetle/engine';
import { useId, useLayoutEffect, useRef, useState } from 'preact/hooks';
import { lookClass } from '../../art/look.ts';
import { WholeBeetle } from '../../art/WholeBeetle.tsx';
import { beetle } from '../../i18n/compiled/beetle.ts';
import { houseRules as words } from '../../i18n/compiled/houseRules.ts';
import { keptRules, unfinishedRules } from '../../room/kept-rules.ts';
import type { Picked, Ways } from '../../room/rules-link.ts';
import { isLittleOnes, littleOnesOf, variantNameOf } from '../../room/rules-name.ts';
import { isSameRules } from '../../room/rules-text.ts';
import { Radio } from '../../ui/Radio.tsx';
import { CreaturePicker } from './CreaturePicker.tsx';
import { Rules } from './Rules.tsx';
import { RulesEditor } from './RulesEditor.tsx';
import * as css from './RulesPicker.module.css';
import * as tilesCss from './tiles.module.css';

interface RulesPickerProps {
  readonly chosen: RulesChoice;
  readonly terms: Ways;
  /** The creature is chosen elsewhere on the screen. */
  readonly withoutCreatures?: boolean;
  /** Little ones brings a head start, and takes it away again. */
  readonly onChoose: (picked: Picked) => void;
}

/** The creatures, the chosen one's rule sets, and the way to make some. */
export function RulesPicker({ chosen, terms, withoutCreatures, onChoose }: RulesPickerProps) {
  const rules = rulesIn(chosen);
  const creature = creatureOf(rules);
  const [making, make] = useState(() => unfinishedRules(creature) && creature);
  const button = useFocusWhenBack(making);
  // It stays true through an edit, so that the head start goes when another set is chosen.
  const wasLittle = useRef(isLittleOnes(chosen));
  function choose(rules: RulesChoice) {
    const headStart = isLittleOnes(rules);
    make(null);
    onChoose(headStart || wasLittle.current ? { rules, headStart } : { rules });
    wasLittle.current = headStart;
  }
  const edit = creature === 'own' ? beetle.changeOwn : words.edit;
  return (
    <fieldset class={css.picker}>
      <legend>{words.choose}</legend>
      {!withoutCreatures && (
        <CreaturePicker
          chosen={chosen}
          making={making}
          onChoose={choose}
          onMakeOwn={() => make('own')}
        />
      )}
      {creature !== 'own' && making !== 'own' && (
        <Variants creature={creature} chosen={chosen} onChoose={choose} />
      )}
      {making ? (
        <RulesEditor
          key={making}
          creature={making}
          chosen={chosen}
          terms={terms}
          onChoose={(rules) => onChoose({ rules })}
          onClose={() => make(null)}
        />
      ) : (
        <>
          <Rules rules={rules} />
          <button ref={button} type="button" class="button quiet" onClick={() => make(creature)}>
            {unfinishedRules(creature) ? words.resume : edit}
          </button>
        </>
      )}
    </fieldset>
  );
}

/** For the button that opens the editor, which takes the focus that the editor leaves behind. */
function useFocusWhenBack(making: Creature | null) {
  const button = useRef<HTMLButtonElement>(null);
  const wasMaking = useRef(making);
  useLayoutEffect(() => {
    if (wasMaking.current && document.activeElement === document.body) button.current?.focus();
    wasMaking.current = making;
  }, [making]);
  return button;
}

type Option = readonly [name: string, rules: RulesChoice];

/** Each of a creature's sets once, under the first name that it has. */
function optionsFor(creature: StockCreature, other: RulesChoice): Option[] {
  const named = RULES_NAMES.filter((name) => creatureOf(RULE_SETS[name]) === creature);
  const known = [...named, littleOnesOf(creature), keptRules(creature)].filter((each) => !!each);
  const all = known.map((rules): Option => [variantNameOf(rules), rules]);
  if (creatureOf(rulesIn(other)) === creature) all.push([words.other, other]);
  return all.filter(
    ([, rules], at) => all.findIndex(([, each]) => isSameRules(each, rules)) === at,
  );
}

interface VariantsProps {
  readonly creature: StockCreature;
  readonly chosen: RulesChoice;
  onChoose(rules: RulesChoice): void;
}

/** The named rule sets, Little ones, this device's own and any from elsewhere. */
function Variants({ creature, chosen, onChoose }: VariantsProps) {
  const id = useId();
  // Rules that came from elsewhere stay on offer while another set is tried.
  const other = useRef<RulesChoice>(DEFAULT_RULES);
  if (!optionsFor(creature, other.current).some(([, rules]) => isSameRules(rules, chosen))) {
    other.current = chosen;
  }
  return (
    <div class={tilesCss.variants}>
      {optionsFor(creature, other.current).map(([name, choice], index) => (
        <Radio
          key={name}
          class={lookClass(index + 1)}
          name={id}
          checked={isSameRules(choice, chosen)}
          onChange={() => onChoose(choice)}
        >
          <span class={tilesCss.tile}>
            <WholeBeetle still rules={rulesIn(choice)} seat={index + 1} />
            {name}
          </span>
        </Radio>
      ))}
    </div>
  );
}
