import {
  anySeatOf,
  hasLeft,
  isRolling,
  playsOnPaper,
  type RoomState,
  type Seat,
  type SeatId,
  seatOf,
  tablesIn,
} from '@beetle/engine';
import { lookClass } from '../../art/look.ts';
import { WholeBeetle } from '../../art/WholeBeetle.tsx';
import { menu as words } from '../../i18n/compiled/menu.ts';
import { classes } from '../../platform/classes.ts';
import { lookWords } from '../creature-words.ts';
import { LookPicker } from '../LookPicker.tsx';
import { seatLinkPage } from '../private-links/PrivateLink.tsx';
import { useRoom } from '../session.ts';
import { confirmPage } from './confirm.tsx';
import { forFullHosts, mayTakeSeat, type Page, useMenu, type Viewpoint } from './context.ts';
import { handBackPage } from './HandBack.tsx';
import { renamePage } from './naming.tsx';
import { moved } from './order.ts';
import { PageRow, Pair, Row, Status } from './Row.tsx';
import { SeatList } from './SeatList.tsx';
import * as css from './SeatPage.module.css';
import { seatName, statusOf } from './seat.tsx';

interface SeatProps {
  readonly seat: Seat;
}

const mayManage = ({ state, you }: Viewpoint, seat: SeatId): boolean =>
  anySeatOf(state, seat) !== undefined && (you.host || you.seats.includes(seat));

/** What can be done with one seat, by its holder or by a host. */
const seatPage = (id: SeatId): Page => ({
  title: ({ state }) => seatName(state, id),
  // It outlasts the seat's move to another device, so that the link's page can say so.
  allowed: ({ state }) => anySeatOf(state, id) !== undefined,
  Body() {
    const menu = useMenu();
    const seat = anySeatOf(menu.state, id);
    return seat ? (
      <>
        <Heading seat={seat} />
        {mayManage(menu, id) && <Actions seat={seat} />}
      </>
    ) : null;
  },
});

export function Seats({ seats }: { readonly seats: readonly Seat[] }) {
  const { go } = useMenu();
  return <SeatList seats={seats} onChoose={(seat) => go(seatPage(seat))} />;
}

const Heading = ({ seat }: SeatProps) => (
  <div class={classes(css.seat, lookClass(seat.id))}>
    <WholeBeetle class={css.beetle} still seat={seat.id} />
    <p>{statusOf(seat, useRoom().view)}</p>
  </div>
);

function Actions({ seat }: SeatProps) {
  const { state, you, sections } = useMenu();
  const { SeatRows, tablesPage } = sections;
  const seated = seatOf(state, seat.id) !== undefined;
  const own = you.seats.includes(seat.id);
  return (
    <>
      <PageRow icon="pencil" label={words.rename} to={renamePage(seat.id)} />
      {seated && SeatRows && <SeatRows state={state} seat={seat} />}
      {seated && you.host && !tablesPage && state.seats.length > 1 && <Place seat={seat} />}
      {own && <OwnRows seat={seat} />}
      {!own && !seat.computer && <GuestRows seat={seat} />}
      {!own && <Remove seat={seat} />}
    </>
  );
}

function Place({ seat }: SeatProps) {
  const { state, run } = useMenu();
  const ids = state.seats.map(({ id }) => id);
  const place = ids.indexOf(seat.id) + 1;
  const move = (by: number) => () => run({ type: 'reorder', order: moved(ids, seat.id, by) });
  return (
    <Pair>
      <Row icon="up" label={words.moveUp} idle={place === 1} onPress={move(-1)} />
      <Row icon="down" label={words.moveDown} idle={place === ids.length} onPress={move(1)} />
      <Status>
        {words.place({ place, count: ids.length })} {state.kind !== 'dice' && words.keepsOrder}
      </Status>
    </Pair>
  );
}

/** Whether a game is under way that would end without this seat. */
function isLastRolling(state: RoomState, seat: SeatId): boolean {
  const rolling = tablesIn(state).flatMap(({ players }) =>
    players.filter((each) => isRolling(each) || playsOnPaper(each)),
  );
  return state.phase === 'playing' && rolling.length === 1 && rolling[0]?.seat === seat;
}

const leavePage = (seat: SeatId, own: boolean): Page =>
  confirmPage({
    question({ state }) {
      const ask = own ? words.askLeave : words.askHasLeft;
      const title = ask.title({ name: seatName(state, seat) });
      return { ...ask, title, detail: ask.detail({ endsGame: isLastRolling(state, seat) }) };
    },
    command: { type: 'leave', seat },
    allowed: (now) => mayManage(now, seat) && seatOf(now.state, seat) !== undefined,
    closes: own,
  });

const lookPage = (seat: SeatId): Page => ({
  title: ({ state }) => lookWords(state).yours,
  allowed: ({ you }) => you.seats.includes(seat),
  Body: () => <LookPicker seat={seat} />,
});

const OwnRows = ({ seat: { id } }: SeatProps) => (
  <>
    <PageRow icon="pencil" label={lookWords(useMenu().state).changeLook} to={lookPage(id)} />
    {!useRoom().onDevice && <PageRow icon="phone" label={words.moveSeat} to={seatLinkPage(id)} />}
    <PageRow icon="door" label={words.leave} danger to={leavePage(id, true)} />
  </>
);

function GuestRows({ seat: { id, paper } }: SeatProps) {
  const { state, run } = useMenu();
  const { onDevice } = useRoom();
  const passHost = confirmPage({
    question: {
      ...words.askPassHost,
      title: words.askPassHost.title({ name: seatName(state, id) }),
    },
    command: { type: 'pass-host', seat: id },
    allowed: (now) => forFullHosts(now) && seatOf(now.state, id) !== undefined && !paper,
    closes: true,
  });
  return (
    <>
      {!onDevice && (
        <>
          <PageRow
            icon="swap"
            label={words.handBack}
            hint={words.handBackHint}
            to={handBackPage(id)}
          />
          <PageRow icon="crown" label={words.makeHost} to={passHost} />
        </>
      )}
      <PageRow
        icon="door"
        label={words.markLeft}
        hint={words.markLeftHint}
        to={leavePage(id, false)}
      />
      {hasLeft(state, id) && (
        <Row icon="door" label={words.markBack} onPress={() => run({ type: 'return', seat: id })} />
      )}
    </>
  );
}

function Remove({ seat: { id } }: SeatProps) {
  const remove = confirmPage({
    question: ({ state }) => ({
      ...words.askRemove,
      title: words.askRemove.title({ name: seatName(state, id) }),
      detail: words.askRemove.detail({
        scored: state.kind === 'drive',
        endsGame: isLastRolling(state, id),
      }),
    }),
    command: { type: 'remove', seat: id },
    allowed: mayTakeSeat(id),
  });
  return <PageRow icon="close" label={words.remove} danger to={remove} />;
}
