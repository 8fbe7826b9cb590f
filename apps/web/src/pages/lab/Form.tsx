import {
  CREATURES,
  MAX_DICE,
  MAX_PLAYERS,
  MAX_SEED,
  RULES_NAMES,
  type RulesChoice,
  withRules,
} from '@beetle/engine';
import type { ComponentChildren } from 'preact';
import { useId, useState } from 'preact/hooks';
import { common } from '../../i18n/compiled/common.ts';
import { lab as words } from '../../i18n/compiled/lab.ts';
import { keptRules } from '../../room/kept-rules.ts';
import { rulesNameOf } from '../../room/rules-name.ts';
import { rulesFromText, rulesToText } from '../../room/rules-text.ts';
import * as css from './Form.module.css';
import { read, type Typed } from './settings.ts';

export interface FormProps {
  readonly typed: Typed;
  readonly onChange: (changes: Partial<Typed>) => void;
}

type Choice = readonly [value: string, label: string];

const choiceOf = (rules: RulesChoice): Choice => [
  rulesToText(rules),
  rulesNameOf(withRules(rules)),
];

const RULES = RULES_NAMES.map(choiceOf);
const DICE = Array.from({ length: MAX_DICE }, (_, index): Choice => {
  const count = String(index + 1);
  return [count, count];
});

/** The settings that the experiment needs. Its children go with the seed. */
export function Form({
  typed,
  onChange,
  children,
}: FormProps & { readonly children: ComponentChildren }) {
  const values = read(typed);
  const [isOpen, setOpen] = useState(typed.seed !== '');
  // Those of the link that the page was opened by, and this device's own.
  const [ruleSets] = useState(() => {
    const house = [rulesFromText(typed.rules), ...CREATURES.map(keptRules)].filter(
      (rules) => !!rules,
    );
    return [...new Map([...RULES, ...house.map(choiceOf)])];
  });
  const field = (name: Exclude<keyof Typed, 'experiment'>, rule: string, choices?: Choice[]) => (
    <Field
      key={name}
      name={name}
      value={choices ? String(values[name] ?? '') : typed[name]}
      error={values[name] === null ? rule : ''}
      choices={choices}
      onChange={(value) => onChange({ [name]: value })}
    />
  );
  return (
    <div class={css.fields}>
      {values.experiment === 'games'
        ? [
            field('players', words.badPlayers({ most: MAX_PLAYERS })),
            field(
              'rules',
              words.badRules({ names: RULES.map(([, label]) => label).join(common.comma) }),
              ruleSets,
            ),
            field('again', '', [
              ['no', words.turnEnds],
              ['yes', words.turnGoesOn],
            ]),
          ]
        : field('dice', words.badDice({ least: 1, most: MAX_DICE }), DICE)}
      <details
        class={css.seed}
        open={isOpen || values.seed === null}
        onToggle={({ currentTarget }) => setOpen(currentTarget.open)}
      >
        <summary>{words.repeat}</summary>
        {field('seed', words.badSeed({ most: MAX_SEED }))}
        <p class="hint">{words.hint}</p>
        {children}
      </details>
    </div>
  );
}

interface FieldProps {
  readonly name: keyof typeof words.fields;
  readonly value: string;
  readonly error: string;
  readonly choices: readonly Choice[] | undefined;
  readonly onChange: (value: string) => void;
}

function Field({ name, value, error, choices, onChange }: FieldProps) {
  const id = useId();
  const control = { id, value, 'aria-invalid': error !== '', 'aria-describedby': `${id}-error` };
  return (
    <div class={css.field}>
      <label for={id}>{words.fields[name]}</label>
      {choices ? (
        <select {...control} onChange={(event) => onChange(event.currentTarget.value)}>
          {error && <option value="">{words.choose}</option>}
          {choices.map(([choice, label]) => (
            <option key={choice} value={choice}>
              {label}
            </option>
          ))}
        </select>
      ) : (
        <input
          {...control}
          type="text"
          inputMode="numeric"
          autocomplete="off"
          placeholder={name === 'seed' ? words.random : ''}
          onInput={(event) => onChange(event.currentTarget.value)}
        />
      )}
      <p id={`${id}-error`} class="error" aria-live="polite">
        {error}
      </p>
    </div>
  );
}
