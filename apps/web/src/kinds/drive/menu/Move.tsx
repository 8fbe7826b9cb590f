import { nextSeating, type SeatId, seatOf, TABLE_SIZE } from '@beetle/engine';
import { organiser as words } from '../../../i18n/compiled/organiser.ts';
import { type Page, useMenu } from '../../../room/menu/context.ts';
import { seatName } from '../../../room/menu/seat.tsx';
import { nameOf } from '../../../room/Name.tsx';
import { useRoom } from '../../../room/session.ts';
import type { DriveProps } from '../props.ts';
import { drivePage } from './drive-page.tsx';
import { Chair, FreeChair, Plan } from './Plan.tsx';
import { mayReseat } from './seating.ts';
import { TogetherRows } from './Together.tsx';

function Move({ state, seat }: DriveProps & { readonly seat: SeatId }) {
  const room = useRoom();
  const { run, back } = useMenu();
  const seating = nextSeating(state);
  const from = seating.findIndex((seats) => seats.includes(seat));
  async function move(table: number, swap?: SeatId) {
    if (room.canSend('move') && (await run({ type: 'move', seat, table, swap }))) back();
  }
  const chairs = (seats: readonly SeatId[], table: number) => (
    <>
      {seats.map((other) => (
        <Chair
          key={other}
          state={state}
          seat={other}
          label={words.swapWith({ name: nameOf(state, other) })}
          onPress={() => void move(table, other)}
        />
      ))}
      {seats.length < (seating[from]?.length ?? 0) && (
        <FreeChair onPress={() => void move(table)} />
      )}
    </>
  );
  return (
    <>
      <TogetherRows state={state} seat={seat} />
      <p class="hint">{words.moveAdvice({ table: from + 1 })}</p>
      <Plan state={state} besides={from + 1} chairs={chairs} />
    </>
  );
}

export const movePage = (seat: SeatId): Page =>
  drivePage(
    ({ state }) => words.moveTitle({ name: seatName(state, seat) }),
    ({ state }) => <Move state={state} seat={seat} />,
    (state) => mayReseat(state) && state.seats.length > TABLE_SIZE && !!seatOf(state, seat),
  );
