import { type DiceState, hasUsedDice, type SeatId } from '@beetle/engine';
import { useState } from 'preact/hooks';
import { useDiceCheck } from '../../fairness/DiceCheck.tsx';
import { dice } from '../../i18n/compiled/dice.ts';
import { room as words } from '../../i18n/compiled/room.ts';
import { openMenu } from '../../navigation/open-menu.ts';
import { useTitle } from '../../platform/title.ts';
import { Invite } from '../../room/inviting/Invite.tsx';
import { AddPlayer } from '../../room/joining/AddPlayer.tsx';
import { ComeBack } from '../../room/joining/ComeBack.tsx';
import { JoinForm } from '../../room/joining/JoinForm.tsx';
import { SeatPicker } from '../../room/SeatPicker.tsx';
import { useRoom } from '../../room/session.ts';
import { useFocusHome } from '../../ui/focus.ts';
import { Controls } from './Controls.tsx';
import { CupControls } from './cups/CupControls.tsx';
import { useLooker } from './cups/looker.ts';
import * as css from './DiceRoom.module.css';
import { heldAt, useHolds } from './holds.ts';
import type { PaneSwitch } from './Panes.tsx';
import { People } from './People.tsx';
import { RoomTable, usesCups } from './RoomTable.tsx';
import { TurnControls } from './TurnControls.tsx';
import { WaysButton } from './ways/WayPicker.tsx';
import { wayOf } from './ways/ways.ts';

/** A shared dice table, for its players and anyone who might take a seat. */
export function DiceRoom({ state: stored }: { readonly state: DiceState }) {
  const room = useRoom();
  const state = { ...stored, held: heldAt(room, stored) };
  const { seats, host } = room.view.you;
  const [chosen, choose] = useState<SeatId | null>(null);
  const thrower = state.turn ?? seats.find((id) => id === chosen) ?? seats[0] ?? 0;
  const looker = useLooker(state);
  const check = useDiceCheck(state, host || seats.length > 0);
  const hold = (index: number, on: boolean) =>
    room.act({ type: 'hold', seat: thrower, n: state.throws, dice: [index], on });
  const holds = useHolds(state.history[0], state.held, hold, state.settings.turns);
  useTitle(words.title({ code: room.code }));
  useFocusHome(state.kind);

  function controls(panes: PaneSwitch) {
    if (usesCups(state)) return <CupControls state={state} looker={looker} panes={panes} />;
    if (state.turn !== null) return <TurnControls state={state} seat={thrower} panes={panes} />;
    return <FreeControls state={state} seat={thrower} panes={panes} onChoose={choose} />;
  }

  return (
    <RoomTable
      state={state}
      holds={seats.includes(thrower) ? holds : undefined}
      looker={looker.seat}
      check={room.onDevice ? undefined : check}
      opening={host && !hasUsedDice(state) ? 'people' : 'tray'}
      people={<Gathering state={state} />}
      controls={(panes) => (
        <>
          {seats.length === 0 && <WayIn state={state} />}
          {(seats.length > 0 || host) && controls(panes)}
        </>
      )}
    />
  );
}

/** For a device with no seat: the way back to one that it left, or else a new one. */
const WayIn = ({ state }: { readonly state: DiceState }) =>
  useRoom().view.you.left ? (
    <ComeBack state={state} />
  ) : (
    <JoinForm state={state} hint={dice.joinHint} />
  );

/** Who is here, and how others come. */
function Gathering({ state }: { readonly state: DiceState }) {
  const { view, onDevice } = useRoom();
  const { seats, host, left = [] } = view.you;
  return (
    <>
      {host && <WaysButton way={wayOf(state)} onPress={() => openMenu('settings')} />}
      {!onDevice && <Invite />}
      <People state={state} />
      {seats.length > 0 && <ComeBack state={state} />}
      {seats.length + left.length > 0 && <AddPlayer state={state} />}
    </>
  );
}

interface FreeControlsProps {
  readonly state: DiceState;
  readonly seat: SeatId;
  readonly panes: PaneSwitch;
  readonly onChoose: (seat: SeatId) => void;
}

/** Of two throws with the same `n`, the later is stale, which `act` passes over in silence. */
function FreeControls({ state, seat, panes, onChoose }: FreeControlsProps) {
  const room = useRoom();
  const { seats } = room.view.you;
  if (seats.length === 0) return null;
  return (
    <>
      <SeatPicker
        class={css.whoThrows}
        state={state}
        label={dice.thrower}
        seats={seats}
        chosen={seat}
        onChoose={onChoose}
      />
      <Controls
        seat={seat}
        count={state.count}
        held={state.held}
        ready={room.canSend('throw')}
        panes={panes}
        onThrow={(order) => room.act({ type: 'throw', seat, n: state.throws, ...order })}
      />
    </>
  );
}
