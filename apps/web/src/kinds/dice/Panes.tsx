import type { ComponentChildren } from 'preact';
import { dice as words } from '../../i18n/compiled/dice.ts';
import { classes, type Placed } from '../../platform/classes.ts';
import * as css from './Panes.module.css';

/** A large screen shows all of these at once, and a small one shows one at a time. */
export type Pane = 'tray' | 'pad' | 'history' | 'people' | 'check';

export interface PaneSwitch {
  /** Whether the dice are what the person is looking at, so that a stray key may throw them. */
  readonly inView: boolean;
  choose(pane: Pane): void;
}

interface PanesProps {
  readonly shown: Pane;
  readonly hasPad: boolean;
  /** How many players are connected. Absent where there is no room. */
  readonly here: number | undefined;
  /** The name of the pane where dice are checked, if there is one. */
  readonly check: string | undefined;
  readonly onChoose: (pane: Pane) => void;
}

/** The switch between panes on a small screen. */
export function Panes({ shown, hasPad, here, check, onChoose }: PanesProps) {
  const choice = (pane: Pane, label: string) => (
    <button type="button" aria-pressed={pane === shown} onClick={() => onChoose(pane)}>
      {label}
    </button>
  );
  return (
    <fieldset class={css.panes} aria-label={words.panes}>
      {choice('tray', words.trayPane)}
      {hasPad && choice('pad', words.padPane)}
      {choice('history', words.history)}
      {here !== undefined && choice('people', words.peoplePane({ count: here }))}
      {check && choice('check', check)}
    </fieldset>
  );
}

interface PanelProps extends Placed {
  readonly label: string;
  readonly children: ComponentChildren;
}

/** A card that scrolls inside itself, so that the Throw button never moves. */
export const Panel = ({ label, children, class: placed }: PanelProps) => (
  // biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard has to be able to scroll it
  <section class={classes('card', css.panel, placed)} aria-label={label} tabIndex={0}>
    {children}
  </section>
);
