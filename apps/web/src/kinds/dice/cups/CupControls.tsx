import { areCupsDown, type DiceState, type SeatId } from '@beetle/engine';
import type { ComponentChildren } from 'preact';
import { useState } from 'preact/hooks';
import { lookClass } from '../../../art/look.ts';
import { cups as words } from '../../../i18n/compiled/cups.ts';
import { classes } from '../../../platform/classes.ts';
import { Name } from '../../../room/Name.tsx';
import { useRoom } from '../../../room/session.ts';
import * as css from '../Controls.module.css';
import { Action, usePress } from '../Controls.tsx';
import { Counts } from '../Counts.tsx';
import type { PaneSwitch } from '../Panes.tsx';
import type { Looker } from './looker.ts';

interface CupControlsProps {
  readonly state: DiceState;
  readonly looker: Looker;
  readonly panes: PaneSwitch;
}

/** Shaking, looking and lifting. One hold-off covers them all, since each brings other buttons. */
export function CupControls({ state, looker, panes }: CupControlsProps) {
  const room = useRoom();
  const burst = usePress(room.canSend('shake') && room.canSend('lift'));
  const onTray = (action: () => void) => {
    panes.choose('tray');
    burst.press(action);
  };
  const look = (seat: SeatId | null) => {
    panes.choose('tray');
    burst.once(() => looker.choose(seat));
  };
  const { isShared } = looker;
  const isDone = looker.seat !== undefined && looker.seat in state.cups;
  const lift = () => room.act({ type: 'lift', lifts: state.lifts });
  const lifting = areCupsDown(state) && (
    <Action leads={isDone} resting={burst.resting} onPress={() => onTray(lift)}>
      <small>{words.lift}</small>
    </Action>
  );
  if (looker.seat === undefined) {
    return (
      <>
        {isShared && <WhoIsLooking state={state} resting={burst.held} onChoose={look} />}
        {lifting && <div class={classes(css.row, css.low)}>{lifting}</div>}
      </>
    );
  }
  const hiding = (
    <Action leads={isDone} resting={burst.held} onPress={() => look(null)}>
      <small>{words.hide}</small>
    </Action>
  );
  return (
    <Shaker
      key={looker.seat}
      state={state}
      seat={looker.seat}
      resting={burst.resting}
      press={onTray}
    >
      {isShared ? hiding : lifting}
    </Shaker>
  );
}

interface WhoProps {
  readonly state: DiceState;
  readonly resting: boolean;
  readonly onChoose: (seat: SeatId) => void;
}

const WhoIsLooking = ({ state, resting, onChoose }: WhoProps) => (
  <fieldset class={css.lookers}>
    <legend>{words.whoIsLooking}</legend>
    {useRoom().view.you.seats.map((seat) => (
      <button
        key={seat}
        type="button"
        class={classes('button', lookClass(seat))}
        aria-disabled={resting}
        onClick={() => onChoose(seat)}
      >
        <Name state={state} seat={seat} />
      </button>
    ))}
  </fieldset>
);

interface ShakerProps extends Pick<ReturnType<typeof usePress>, 'resting' | 'press'> {
  readonly state: DiceState;
  readonly seat: SeatId;
  readonly children: ComponentChildren;
}

/** A cup has as many dice as it last had, until its player says otherwise. */
function Shaker({ state, seat, resting, press, children }: ShakerProps) {
  const room = useRoom();
  const [chosen, choose] = useState<number | null>(null);
  const shakes = state.cups[seat];
  const count = chosen ?? shakes?.at(-1) ?? state.lastLift?.cups[seat]?.length ?? state.count;
  const shake = () => room.act({ type: 'shake', seat, count });
  return (
    <div class={lookClass(seat)}>
      <Counts least={1} chosen={count} onPress={choose} />
      <div class={css.row}>
        <Action leads={!shakes} resting={resting} onPress={() => press(shake)}>
          {shakes ? words.shakeAgain : words.shake}
        </Action>
        {children}
      </div>
    </div>
  );
}
