import type { DiceState, SeatId } from '@beetle/engine';
import { useState } from 'preact/hooks';
import { useDiceCheck } from '../../fairness/DiceCheck.tsx';
import { dice } from '../../i18n/compiled/dice.ts';
import { room as words } from '../../i18n/compiled/room.ts';
import { useTitle } from '../../platform/title.ts';
import { Invite } from '../../room/inviting/Invite.tsx';
import { AddPlayer } from '../../room/joining/AddPlayer.tsx';
import { ComeBack } from '../../room/joining/ComeBack.tsx';
import { JoinForm } from '../../room/joining/JoinForm.tsx';
import { SeatPicker } from '../../room/SeatPicker.tsx';
import { useRoom } from '../../room/session.ts';
import { useFocusHome } from '../../ui/focus.ts';
import * as css from './DiceRoom.module.css';
import { DiceTable } from './DiceTable.tsx';
import { heldAt } from './holds.ts';
import { People } from './People.tsx';
import type { Order } from './throws.ts';

/** A shared dice table, for its players and anyone who might take a seat. */
export function DiceRoom({ state }: { readonly state: DiceState }) {
  const room = useRoom();
  const { seats, host, left = [] } = room.view.you;
  const [chosen, choose] = useState<SeatId | null>(null);
  const seat = seats.find((id) => id === chosen) ?? seats[0];
  const check = useDiceCheck(state, host || seat !== undefined);
  useTitle(words.title({ code: room.code }));
  useFocusHome(state.kind);

  // Of two throws with the same `n`, the later is stale, which `act` passes over in silence.
  const throwerAt = (id: SeatId) => ({
    seat: id,
    ready: room.canSend('throw'),
    send: ({ count, hold }: Order) =>
      room.act({ type: 'throw', seat: id, n: state.throws, count, hold: [...hold] }),
    hold: (index: number, on: boolean) =>
      room.act({ type: 'hold', seat: id, n: state.throws, dice: [index], on }),
  });

  // For a device with no seat: the way back to one that it left, or else a new one.
  const wayIn =
    left.length > 0 ? <ComeBack state={state} /> : <JoinForm state={state} hint={dice.joinHint} />;

  return (
    <DiceTable
      dice={{ ...state, held: heldAt(room, state) }}
      state={state}
      thrower={seat === undefined ? undefined : throwerAt(seat)}
      check={check}
      opening={host ? 'people' : 'tray'}
      people={
        <>
          <Invite />
          <People state={state} />
          {seat !== undefined && <ComeBack state={state} />}
          {seats.length + left.length > 0 && <AddPlayer state={state} />}
        </>
      }
    >
      <SeatPicker
        class={css.whoThrows}
        state={state}
        label={dice.thrower}
        seats={seats}
        chosen={seat}
        onChoose={choose}
      />
      {seat === undefined && wayIn}
    </DiceTable>
  );
}
