import { DEFAULT_RULES, MIN_DICE, rulesIn } from '@beetle/engine';
import { lab as words } from '../../i18n/compiled/lab.ts';
import { creatureWords } from '../../i18n/creature.ts';
import { classes } from '../../platform/classes.ts';
import { rulesFromText } from '../../room/rules-text.ts';
import { Radio } from '../../ui/Radio.tsx';
import * as css from './Experiments.module.css';
import type { FormProps } from './Form.tsx';
import { read } from './settings.ts';

const CHOICES = [
  ['die', { experiment: 'sums', dice: '1' }],
  ['sums', { experiment: 'sums', dice: String(MIN_DICE) }],
  ['games', { experiment: 'games' }],
] as const;

/** The choice of experiment, from the simplest. One die is a sum of one. */
export function Experiments({ typed, onChange }: FormProps) {
  const { experiment, dice } = read(typed);
  const chosen = experiment === 'sums' && dice === 1 ? 'die' : experiment;
  const games = creatureWords(rulesIn(rulesFromText(typed.rules) ?? DEFAULT_RULES)).name;
  return (
    <fieldset class={css.experiments}>
      <legend class="unseen">{words.experiment}</legend>
      {CHOICES.map(([name, settings]) => (
        <Radio
          key={name}
          name="experiment"
          class={classes('look-3', name === chosen && css.chosen)}
          checked={name === chosen}
          onChange={() => onChange(settings)}
        >
          {name === 'games' ? games : words.experiments[name]}
        </Radio>
      ))}
    </fieldset>
  );
}
