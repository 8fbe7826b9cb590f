import {
  CREATURES,
  MAX_DICE,
  MAX_PLAYERS,
  MAX_SEED,
  MIN_DICE,
  RULES_NAMES,
  type RulesChoice,
  withRules,
} from '@beetle/engine';
import { useId, useState } from 'preact/hooks';
import { common } from '../../i18n/compiled/common.ts';
import { lab as words } from '../../i18n/compiled/lab.ts';
import { classes } from '../../platform/classes.ts';
import { keptRules } from '../../room/kept-rules.ts';
import { rulesNameOf } from '../../room/rules-name.ts';
import { rulesFromText, rulesToText } from '../../room/rules-text.ts';
import * as css from './Form.module.css';
import { EXPERIMENTS, read, type Typed } from './settings.ts';

interface FormProps {
  readonly typed: Typed;
  readonly onChange: (changes: Partial<Typed>) => void;
}

type Choice = readonly [value: string, label: string];

const choiceOf = (rules: RulesChoice): Choice => [
  rulesToText(rules),
  rulesNameOf(withRules(rules)),
];

const RULES = RULES_NAMES.map(choiceOf);
const DICE = Array.from({ length: MAX_DICE - MIN_DICE + 1 }, (_, index): Choice => {
  const count = String(MIN_DICE + index);
  return [count, count];
});

/** The choice of experiment, and the settings that it needs. */
export function Form({ typed, onChange }: FormProps) {
  const values = read(typed);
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
    <>
      <fieldset class={css.experiments}>
        <legend class="unseen">{words.experiment}</legend>
        {EXPERIMENTS.map((experiment) => (
          <label
            key={experiment}
            class={experiment === values.experiment ? classes('look-3', css.chosen) : ''}
          >
            <input
              type="radio"
              name="experiment"
              checked={experiment === values.experiment}
              onChange={() => onChange({ experiment })}
            />
            {words.experiments[experiment].name}
          </label>
        ))}
      </fieldset>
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
          : field('dice', words.badDice({ least: MIN_DICE, most: MAX_DICE }), DICE)}
        {field('seed', words.badSeed({ most: MAX_SEED }))}
      </div>
    </>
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
    <div class={classes(css.field, name === 'seed' && css.fieldSeed)}>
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
