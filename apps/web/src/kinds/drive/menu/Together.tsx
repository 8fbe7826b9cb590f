import { companionsOf, type SeatId, seatOf, TABLE_SIZE } from '@beetle/engine';
import { organiser as words } from '../../../i18n/compiled/organiser.ts';
import { listed } from '../../../i18n/lists.ts';
import { type Page, useMenu } from '../../../room/menu/context.ts';
import { PageRow, Row, Status } from '../../../room/menu/Row.tsx';
import { SeatList } from '../../../room/menu/SeatList.tsx';
import { seatName } from '../../../room/menu/seat.tsx';
import type { DriveProps } from '../props.ts';
import { drivePage } from './drive-page.tsx';

type SeatProps = DriveProps & { readonly seat: SeatId };

/** Whom a seat stays with, and the ways to change that. */
export function TogetherRows({ state, seat }: SeatProps) {
  const { run, you } = useMenu();
  const mates = companionsOf(state, [seat]).filter((other) => other !== seat);
  const own = you.seats.filter((other) => other !== seat && !mates.includes(other));
  const rejoin = own.find((other) => companionsOf(state, [seat, other]).length <= TABLE_SIZE);
  return (
    <>
      <PageRow
        icon="players"
        label={words.sitWith}
        hint={words.sitWithHint}
        to={sitWithPage(seat)}
      />
      {!you.host && rejoin !== undefined && (
        <Row
          icon="players"
          label={words.keepWith({ name: seatName(state, rejoin) })}
          hint={words.sitWithHint}
          onPress={() => run({ type: 'keep-together', seats: [rejoin, seat], on: true })}
        />
      )}
      {mates.length > 0 && (
        <>
          <Status>
            {words.keptWith({ names: listed(mates.map((mate) => seatName(state, mate))) })}
          </Status>
          <Row
            icon="shuffle"
            label={words.sitApart}
            onPress={() => run({ type: 'keep-together', seats: [seat], on: false })}
          />
        </>
      )}
    </>
  );
}

function SitWith({ state, seat }: SeatProps) {
  const { run, back } = useMenu();
  const together = companionsOf(state, [seat]);
  const others = state.seats.filter(({ id }) => !together.includes(id));
  async function keepWith(other: SeatId) {
    // A group sits where its first seat does, so the one who was chosen is the one who moves.
    if (await run({ type: 'keep-together', seats: [other, seat], on: true })) back();
  }
  return <SeatList seats={others} onChoose={keepWith} />;
}

const sitWithPage = (seat: SeatId): Page =>
  drivePage(
    ({ state }) => words.sitWithTitle({ name: seatName(state, seat) }),
    ({ state }) => <SitWith state={state} seat={seat} />,
    (state) => state.seats.length > 1 && !!seatOf(state, seat),
  );
