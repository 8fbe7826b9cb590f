import { areCupsDown, type DiceState, hasUncheckedDice } from '@beetle/engine';
import type { ComponentChildren } from 'preact';
import { check as words } from '../i18n/compiled/check.ts';
import { classes } from '../platform/classes.ts';
import { useRoom } from '../room/session.ts';
import * as css from './Badge.module.css';
import { Badge } from './Badge.tsx';
import { useCheck } from './checker.ts';

/** A dice table's check, in the pieces that its screen lays out. */
export interface DiceCheck {
  readonly label: string;
  readonly pane: ComponentChildren;
  /** A failure, which is shown whichever pane is open. */
  readonly alarm: ComponentChildren;
}

/** Checks the throws whenever a secret is revealed. */
export function useDiceCheck(state: DiceState, mayReveal: boolean): DiceCheck {
  const check = useCheck(state.round - 1);
  const unchecked = hasUncheckedDice(state);
  const cupsDown = areCupsDown(state);
  const failed = check?.finding.status === 'failed';
  const allChecked = check?.finding.status === 'passed' && !unchecked;
  const seeded = state.seed !== null;
  const idle = allChecked ? words.allChecked({ seeded }) : !check && words.nothingThrown;
  const notYet = check ? words.uncheckedSince : words.unchecked({ seeded });
  return {
    label: allChecked ? words.paneDone : words.pane,
    alarm: failed && <Badge {...check} />,
    pane: (
      <>
        <p class="hint">{cupsDown ? words.cupsDown : unchecked ? notYet : idle}</p>
        <div class={classes(css.checked, css.inPane)}>
          {check && !failed && <Badge {...check} outdated={unchecked} />}
          {mayReveal && <Reveal round={state.round} ready={unchecked && !cupsDown} />}
        </div>
      </>
    ),
  };
}

/** Never `disabled`, which would drop the focus and leave the next key to throw the dice. */
function Reveal({ round, ready }: { readonly round: number; readonly ready: boolean }) {
  const room = useRoom();
  const idle = !ready || !room.canSend('reveal');
  return (
    <button
      type="button"
      class="button small"
      aria-disabled={idle}
      onClick={() => idle || room.act({ type: 'reveal', game: round })}
    >
      {words.reveal}
    </button>
  );
}
