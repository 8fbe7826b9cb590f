import { MIN_DICE, type SeatId } from '@beetle/engine';
import type { ComponentChildren } from 'preact';
import { lookClass } from '../../art/look.ts';
import { dice as words } from '../../i18n/compiled/dice.ts';
import { classes } from '../../platform/classes.ts';
import { useHoldOff } from '../../ui/hold-off.ts';
import { usePressKeys } from '../../ui/press-keys.ts';
import * as css from './Controls.module.css';
import { Counts } from './Counts.tsx';
import type { PaneSwitch } from './Panes.tsx';
import type { Order } from './throws.ts';

/** Turns a burst of taps on any of a row of buttons into one action. */
export function usePress(ready: boolean) {
  const { held, once, prolong } = useHoldOff();
  return {
    resting: held || !ready,
    press: (action: () => void) => (ready ? once(action) : prolong()),
    // These two are for an action that needs no server.
    held,
    once,
  };
}

interface ActionProps {
  /** The one thing to do next is huge, and in the player's colour. */
  readonly leads?: boolean;
  readonly resting: boolean;
  readonly onPress: () => void;
  readonly children: ComponentChildren;
}

/** Never `disabled`, which would drop the focus and hide the rest of a burst of taps. */
export const Action = ({ leads, resting, onPress, children }: ActionProps) => (
  <button
    type="button"
    class={classes('button', css.action, leads && classes('huge', css.leads))}
    aria-disabled={resting}
    onClick={onPress}
  >
    {children}
  </button>
);

/** Space and Enter throw while the dice are in view, unless another control has a use for them. */
export const useThrowKeys = (press: () => void, { inView }: PaneSwitch): void =>
  usePressKeys(press, (control) => (control ? control.hasAttribute('data-throws-again') : inView));

interface ControlsProps {
  readonly seat: SeatId;
  readonly count: number;
  readonly held: readonly number[];
  readonly ready: boolean;
  readonly panes: PaneSwitch;
  readonly onThrow: (order: Order) => void;
}

/** For free throwing, where any change to the number of dice is one throw. */
export function Controls({ seat, count, held, ready, panes, onThrow }: ControlsProps) {
  const { resting, press } = usePress(ready);
  const throwDice = (asked = count) =>
    press(() => {
      panes.choose('tray');
      onThrow({ count: asked, hold: asked === count ? held : [] });
    });
  useThrowKeys(throwDice, panes);
  return (
    <div class={lookClass(seat)}>
      <Counts least={MIN_DICE} chosen={count} resting={resting} onPress={throwDice} />
      <div class={css.row}>
        <Action leads resting={resting} onPress={() => throwDice()}>
          {words.throw}
        </Action>
      </div>
    </div>
  );
}
