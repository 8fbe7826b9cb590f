import { MAX_DICE, MIN_DICE, type SeatId } from '@beetle/engine';
import { useLayoutEffect } from 'preact/hooks';
import { lookClass } from '../../art/look.ts';
import { classes } from '../../components/classes.ts';
import { useHoldOff } from '../../state/hold-off.ts';
import { dice as words } from '../../words/dice.ts';

const COUNTS = Array.from({ length: MAX_DICE - MIN_DICE + 1 }, (_, index) => MIN_DICE + index);
const OWN_KEYS = 'a, button, input, select, textarea, summary, dialog, [role="dialog"]';

interface ControlsProps {
  readonly seat: SeatId;
  readonly count: number;
  readonly ready: boolean;
  readonly onThrow: (count: number) => void;
}

/** Space and Enter throw, unless the focus is on something with its own use for them. */
function useThrowKeys(press: () => void): void {
  useLayoutEffect(() => {
    function onKey(event: KeyboardEvent) {
      const { key, target, repeat, ctrlKey, metaKey, altKey } = event;
      if (![' ', 'Enter'].includes(key) || ctrlKey || metaKey || altKey) return;
      const control = target instanceof Element && target.closest(OWN_KEYS);
      if (control && !control.matches('.throw, .counts [aria-pressed="true"]')) return;
      event.preventDefault();
      if (!repeat) press();
    }
    addEventListener('keydown', onKey);
    return () => removeEventListener('keydown', onKey);
  });
}

/**
 * A button for each number of dice, so that any change is one throw, and the huge one. None is ever
 * `disabled`, which would drop the focus and hide the rest of a burst of taps.
 */
export function Controls({ seat, count, ready, onThrow }: ControlsProps) {
  const { held, once, prolong } = useHoldOff();
  const press = (dice: number) => (ready ? once(() => onThrow(dice)) : prolong());
  const resting = held || !ready;
  useThrowKeys(() => press(count));
  return (
    <div class={classes('throwing', lookClass(seat))}>
      <fieldset class="counts">
        <legend>{words.howMany}</legend>
        {COUNTS.map((dice) => (
          <button
            key={dice}
            type="button"
            class="button"
            aria-label={words.count(dice)}
            aria-pressed={dice === count}
            aria-disabled={resting}
            onClick={() => press(dice)}
          >
            {dice}
          </button>
        ))}
      </fieldset>
      <button
        type="button"
        class="button throw"
        aria-disabled={resting}
        onClick={() => press(count)}
      >
        {words.throw}
      </button>
    </div>
  );
}
