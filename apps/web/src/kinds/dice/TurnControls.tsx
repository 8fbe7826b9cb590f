import { type DiceState, type SeatId, STALLED_MS, throwsLeft } from '@beetle/engine';
import { lookClass } from '../../art/look.ts';
import { dice as words } from '../../i18n/compiled/dice.ts';
import { classes } from '../../platform/classes.ts';
import { Name } from '../../room/Name.tsx';
import { isAway } from '../../room/seats.ts';
import { useRoom } from '../../room/session.ts';
import { useSecondsUntil } from '../../room/ticking.ts';
import * as css from './Controls.module.css';
import { Action, usePress, useThrowKeys } from './Controls.tsx';
import type { PaneSwitch } from './Panes.tsx';
import { focusEmptyBox } from './pad/Sheet.tsx';

interface TurnProps {
  /** With this device's holds that are still on their way. */
  readonly state: DiceState;
  readonly seat: SeatId;
  readonly panes: PaneSwitch;
}

/** For the seat whose turn it is, whoever holds it. */
export function TurnControls(props: TurnProps) {
  const room = useRoom();
  // One hold-off lasts across turns, so that a double tap never passes for the next player too.
  const burst = usePress(room.canSend('throw') && room.canSend('pass'));
  const Buttons = room.view.you.seats.includes(props.seat) ? OwnTurn : OthersTurn;
  function pass() {
    props.panes.choose('tray');
    room.act({ type: 'pass', seat: props.seat, n: props.state.throws });
  }
  return <Buttons {...props} {...burst} onPass={() => burst.press(pass)} />;
}

type ButtonsProps = TurnProps & ReturnType<typeof usePress> & { readonly onPass: () => void };

/** Passing has a place of its own, so that one tap too many on Throw never ends a turn. */
function OwnTurn({ state, seat, panes, resting, press, onPass }: ButtonsProps) {
  const room = useRoom();
  const mayThrow = throwsLeft(state) > 0;
  function throwDice() {
    panes.choose('tray');
    room.act({ type: 'throw', seat, n: state.throws, hold: [...state.held] });
  }
  function writeScore() {
    panes.choose('pad');
    focusEmptyBox(seat);
  }
  const isAllHeld = state.held.length === state.count;
  const onThrow = () => press(mayThrow ? throwDice : writeScore);
  useThrowKeys(onThrow, panes);
  const again = isAllHeld && <small>{words.throwAll}</small>;
  return (
    <div class={classes(lookClass(seat), css.row)}>
      <Action leads={mayThrow} resting={resting} onPress={onThrow}>
        {mayThrow ? again || words.throw : words.writeScore}
      </Action>
      <Action leads={!mayThrow} resting={resting} onPress={onPass}>
        <small>{words.pass}</small>
      </Action>
    </div>
  );
}

/** A host can always move the dice on, and so can any player once the turn has stalled. */
function OthersTurn({ state, seat, resting, onPass }: ButtonsProps) {
  const { view } = useRoom();
  const wait = useSecondsUntil(Math.max(state.turnSince, view.awakeSince) + STALLED_MS);
  const mayPass = view.you.host || (wait === 0 && view.you.seats.length > 0);
  const name = <Name state={state} seat={seat} />;
  return (
    <div class={classes('prompt', css.waiting)}>
      <p class="line">{(isAway(view, state, seat) ? words.isAway : words.waitingFor)({ name })}</p>
      {mayPass && (
        <button type="button" class="button" aria-disabled={resting} onClick={onPass}>
          {words.skip}
        </button>
      )}
    </div>
  );
}
