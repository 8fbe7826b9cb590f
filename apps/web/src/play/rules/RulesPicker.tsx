import {
  DEFAULT_RULES,
  RULES_NAMES,
  type RuleSet,
  type RulesChoice,
  rulesOf,
  stuckFaceIn,
  withRules,
} from '@beetle/engine';
import { useId, useRef, useState } from 'preact/hooks';
import { lookClass } from '../../art/look.ts';
import { WholeBeetle } from '../../art/WholeBeetle.tsx';
import { beetle } from '../../i18n/compiled/beetle.ts';
import { houseRules as words } from '../../i18n/compiled/houseRules.ts';
import {
  isSameRules,
  keepRules,
  keepUnfinished,
  keptRules,
  type Picked,
  unfinishedRules,
  type Ways,
} from '../../room/rules-link.ts';
import { LITTLE_ONES } from '../../room/rules-name.ts';
import { ErrorLine } from '../../ui/Message.tsx';
import { Radio } from '../../ui/Radio.tsx';
import { Rules } from './Rules.tsx';
import { RulesEditor } from './RulesEditor.tsx';
import * as css from './RulesPicker.module.css';

export type { Picked };

interface RulesPickerProps {
  readonly chosen: RulesChoice;
  readonly terms: Ways;
  /** Little ones brings a head start, and takes it away again. */
  readonly onChoose: (picked: Picked) => void;
}

type Option = readonly [name: string, rules: RulesChoice];

/** Each set once, under the first name that it has. */
function optionsWith(other: RulesChoice): Option[] {
  const own = keptRules();
  const all: Option[] = [
    ...RULES_NAMES.slice(0, 4).map((name): Option => [beetle.rulesName[name as 'tail'], name]),
    [beetle.rulesName.little, LITTLE_ONES],
    ...(own ? [[beetle.rulesName.house, own] as const] : []),
    [words.other, other],
  ];
  return all.filter(
    ([, rules], at) => all.findIndex(([, each]) => isSameRules(each, rules)) === at,
  );
}

/** The named rule sets, Little ones, this device's own and any from elsewhere, and the way to make some. */
export function RulesPicker({ chosen, terms, onChoose }: RulesPickerProps) {
  const id = useId();
  const button = useRef<HTMLButtonElement>(null);
  const [unfinished, setUnfinished] = useState(unfinishedRules);
  const [editing, setEditing] = useState(unfinished !== null);
  const [refused, setRefused] = useState(false);
  // It stays true through an edit, so that the head start goes when another set is chosen.
  const wasLittle = useRef(isSameRules(chosen, LITTLE_ONES));
  // Rules that came from elsewhere stay on offer while another set is tried.
  const other = useRef<RulesChoice>(DEFAULT_RULES);
  if (!optionsWith(other.current).some(([, rules]) => isSameRules(rules, chosen))) {
    other.current = chosen;
  }
  const options = optionsWith(other.current);
  const at = options.findIndex(([, rules]) => isSameRules(rules, chosen));
  const stuck = unfinished && stuckFaceIn(unfinished);
  const refusal = editing && refused && stuck && words.notDone({ face: stuck });
  function choose(rules: RulesChoice) {
    const headStart = rules === LITTLE_ONES;
    setEditing(false);
    onChoose(headStart || wasLittle.current ? { rules, headStart } : { rules });
    wasLittle.current = headStart;
  }
  function edit(rules: RuleSet) {
    if (stuckFaceIn(rules)) return leave(rules);
    leave(null);
    keepRules(rules);
    onChoose({ rules });
  }
  /** Rules that cannot be won are not put to use, but wait on this device to be finished. */
  function leave(rules: RuleSet | null) {
    keepUnfinished(rules);
    setUnfinished(rules);
    setRefused(false);
  }
  function toggle() {
    if (editing && unfinished) setRefused(true);
    else setEditing(!editing);
  }
  function undo() {
    leave(null);
    button.current?.focus();
  }
  return (
    <fieldset class={css.picker}>
      <legend>{words.choose}</legend>
      <div class={css.options}>
        {options.map(([name, choice], index) => (
          <Radio
            key={name}
            class={lookClass(index + 1)}
            name={id}
            checked={index === at}
            onChange={() => choose(choice)}
          >
            <span class={css.option}>
              <WholeBeetle still rules={rulesOf(withRules(choice))} seat={index + 1} />
              {name}
            </span>
          </Radio>
        ))}
      </div>
      <div class={lookClass(at + 1)}>
        {editing ? (
          <RulesEditor picked={{ ...terms, rules: unfinished ?? chosen }} onChange={edit} />
        ) : (
          <Rules rules={rulesOf(withRules(chosen))} />
        )}
      </div>
      <ErrorLine>{refusal}</ErrorLine>
      <button
        ref={button}
        type="button"
        class="button quiet"
        aria-expanded={editing}
        onClick={toggle}
      >
        {editing ? words.done : unfinished ? words.resume : words.edit}
      </button>
      {refusal && (
        <button type="button" class="button small" onClick={undo}>
          {words.undo}
        </button>
      )}
    </fieldset>
  );
}
