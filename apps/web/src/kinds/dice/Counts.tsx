import { MAX_DICE } from '@beetle/engine';
import { dice as words } from '../../i18n/compiled/dice.ts';
import * as css from './Controls.module.css';

interface CountsProps {
  readonly least: number;
  readonly chosen: number;
  readonly resting?: boolean;
  readonly onPress: (count: number) => void;
}

/** A button for each number of dice. */
export const Counts = ({ least, chosen, resting, onPress }: CountsProps) => (
  <fieldset class={css.counts}>
    <legend>{words.howMany}</legend>
    {Array.from({ length: MAX_DICE - least + 1 }, (_, index) => least + index).map((count) => (
      <button
        key={count}
        type="button"
        class="button"
        aria-label={words.count({ count })}
        aria-pressed={count === chosen}
        data-throws-again={count === chosen || undefined}
        aria-disabled={resting}
        onClick={() => onPress(count)}
      >
        {count}
      </button>
    ))}
  </fieldset>
);
