import type { SeatId } from '@beetle/engine';
import type { ComponentChildren, RefObject } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { lookClass } from '../../art/look.ts';
import { table } from '../../i18n/compiled/table.ts';
import type { Placed } from '../../platform/classes.ts';
import { classes } from '../../platform/classes.ts';
import { useHoldOff } from '../../ui/hold-off.ts';
import { Icon } from '../../ui/Icon.tsx';
import { usePressKeys } from '../../ui/press-keys.ts';
import * as css from './RollButton.module.css';

interface RollButtonProps extends Placed {
  /** The seat whose colour the button wears. */
  readonly seat: SeatId;
  readonly ready: boolean;
  readonly onRoll: () => void;
  /** The button's name where it is one of several, which people may press at the same time. */
  readonly label?: string | undefined;
  /** Laid over the button. */
  readonly children?: ComponentChildren;
}

/** A disabled button loses the focus or swallows keys, so its pad holds the focus meanwhile. */
function useFocusKeeper(pad: RefObject<HTMLElement | null>, enabled: boolean): void {
  const focused = pad.current?.contains(document.activeElement);
  useLayoutEffect(() => {
    const holder = enabled ? pad.current?.querySelector('button') : pad.current;
    if (focused) holder?.focus({ preventScroll: true });
  }, [enabled]);
}

/** The one huge button. A burst of taps or key presses rolls once. */
export function RollButton({
  seat,
  ready,
  onRoll,
  label,
  children,
  class: placed,
}: RollButtonProps) {
  const pad = useRef<HTMLDivElement>(null);
  const { held, once, prolong } = useHoldOff();
  const enabled = ready && !held;
  const press = () => (ready ? once(onRoll) : prolong());
  // Browsers make no click of a tap while another finger is on the screen.
  const lift = ({ pointerType, isPrimary }: PointerEvent) =>
    (label || !isPrimary) && pointerType === 'touch' && press();
  // One of several buttons takes the keys only while it has the focus.
  usePressKeys(
    press,
    (control) => !(control || label) || pad.current?.contains(document.activeElement),
  );
  useFocusKeeper(pad, enabled);
  return (
    <div
      ref={pad}
      class={classes(css.roll, label && css.several, lookClass(seat), placed)}
      data-focus="roll"
      tabIndex={-1}
      onPointerDown={prolong}
    >
      <button
        type="button"
        class="button huge"
        aria-label={label}
        disabled={!enabled}
        onClick={press}
        onPointerUp={lift}
      >
        <Icon name="die" />
        {table.roll}
      </button>
      {children}
    </div>
  );
}
