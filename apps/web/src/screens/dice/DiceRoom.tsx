import type { DiceState, SeatId } from '@beetle/engine';
import { useState } from 'preact/hooks';
import { Invite } from '../../components/Invite.tsx';
import { useRoom } from '../../state/room.ts';
import { useTitle } from '../../state/title.ts';
import { room as words } from '../../words/room.ts';
import { DiceTable } from './DiceTable.tsx';
import { People } from './People.tsx';
import { AddSeat, TakeSeat, WhoThrows } from './Seating.tsx';
import type { Order } from './throws.ts';

/** A shared dice table, for its players and anyone who might take a seat. */
export function DiceRoom({ state }: { readonly state: DiceState }) {
  const room = useRoom();
  const { seats, host } = room.view.you;
  const [chosen, choose] = useState<SeatId | null>(null);
  const seat = seats.find((id) => id === chosen) ?? seats[0];
  useTitle(words.title(room.code));

  // Of two throws with the same `n`, the later is stale, which `act` passes over in silence.
  const throwerAt = (id: SeatId) => ({
    seat: id,
    ready: room.canSend('throw'),
    send: ({ count, hold }: Order) =>
      room.act({ type: 'throw', seat: id, n: state.throws, count, hold: [...hold] }),
  });

  return (
    <DiceTable
      count={state.count}
      history={state.history}
      lobby={state}
      thrower={seat === undefined ? undefined : throwerAt(seat)}
      opening={host ? 'people' : 'tray'}
      people={
        <>
          <Invite />
          <People state={state} />
          <AddSeat state={state} />
        </>
      }
    >
      {seat === undefined ? (
        <TakeSeat state={state} />
      ) : (
        <WhoThrows state={state} seat={seat} onChoose={choose} />
      )}
    </DiceTable>
  );
}
