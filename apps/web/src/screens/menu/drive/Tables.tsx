import {
  type DriveState,
  isOver,
  nextSeating,
  type SeatId,
  type Seating,
  seatOf,
  TABLE_SIZE,
} from '@beetle/engine';
import type { ComponentChildren } from 'preact';
import { useState } from 'preact/hooks';
import { lookClass } from '../../../art/look.ts';
import { nameOf } from '../../../components/Name.tsx';
import type { DriveProps } from '../../../components/props.ts';
import { useRoom } from '../../../state/room.ts';
import { organiser as words } from '../../../words/organiser-menu.ts';
import { confirmPage } from '../confirm.tsx';
import { forHosts, type Page, useMenu } from '../context.ts';
import { shuffled } from '../order.ts';
import { PageRow } from '../rows.tsx';
import { matches, Search } from '../Search.tsx';
import { seatName } from '../SeatList.tsx';
import { drivePage } from './page.tsx';

/** The tables of the game under way, or else of the next. */
export const seatingOf = (state: DriveState): Seating =>
  state.phase === 'playing' && state.game
    ? state.game.tables.map(({ players }) =>
        players.filter(({ out }) => !out).map(({ seat }) => seat),
      )
    : nextSeating(state);

const mayReseat = (state: DriveState): boolean => state.phase !== 'playing' && !isOver(state);

interface PlanProps extends DriveProps {
  /** The number of a table to leave out. */
  readonly besides?: number;
  readonly chairs: (seats: readonly SeatId[], table: number) => ComponentChildren;
}

/** The tables, narrowed down by a player's name or a table's number. */
function Plan({ state, besides, chairs }: PlanProps) {
  const [sought, setSought] = useState('');
  const isSought = (seat: SeatId) => matches(nameOf(state, seat), sought);
  const found = seatingOf(state)
    .map((seats, index) => ({ seats, table: index + 1 }))
    .filter(({ table }) => table !== besides)
    .filter(({ seats, table }) => table === Number(sought) || seats.some(isSought));
  return (
    <>
      <Search
        label={words.search}
        among={state.seats.length}
        sought={sought}
        found={words.found(found.length)}
        onSeek={setSought}
      />
      <div class="menu-tables">
        {found.map(({ seats, table }) => (
          <fieldset key={table}>
            <legend>{words.table(table)}</legend>
            {chairs(seats, table)}
          </fieldset>
        ))}
      </div>
    </>
  );
}

interface ChairProps extends DriveProps {
  readonly seat: SeatId;
  readonly label?: string;
  /** Null while nobody can be moved. */
  readonly onPress: (() => void) | null;
}

function Chair({ state, seat, label, onPress }: ChairProps) {
  const look = `menu-chair ${lookClass(seat)}`;
  if (!onPress) return <p class={look}>{seatName(state, seat)}</p>;
  return (
    <button type="button" class={look} aria-label={label} onClick={onPress}>
      {seatName(state, seat)}
    </button>
  );
}

const shufflePage = confirmPage({
  question: words.askShuffle,
  command: ({ state }) => ({ type: 'reorder', order: shuffled(state.seats.map(({ id }) => id)) }),
  allowed: (now) => forHosts(now) && now.state.kind === 'drive' && mayReseat(now.state),
});

function adviceFor(state: DriveState): string {
  if (state.phase === 'playing') return words.tablesInPlay;
  if (isOver(state)) return words.tablesOver;
  if (state.seats.length <= TABLE_SIZE) return words.tablesFew;
  return words.tablesNext(state.results.length + 1);
}

function Tables({ state }: DriveProps) {
  const { go } = useMenu();
  const open = mayReseat(state) && state.seats.length > TABLE_SIZE;
  const chair = (seat: SeatId) => (
    <Chair key={seat} state={state} seat={seat} onPress={open ? () => go(movePage(seat)) : null} />
  );
  return (
    <>
      <p class="hint">{adviceFor(state)}</p>
      {state.seats.length > 1 && <PageRow icon="shuffle" label={words.shuffle} to={shufflePage} />}
      <Plan state={state} chairs={(seats) => seats.map(chair)} />
    </>
  );
}

export const tablesPage = drivePage(() => words.tables, Tables);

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
          label={words.swapWith(nameOf(state, other))}
          onPress={() => void move(table, other)}
        />
      ))}
      {seats.length < (seating[from]?.length ?? 0) && (
        <button type="button" class="menu-chair menu-free" onClick={() => void move(table)}>
          {words.freeChair}
        </button>
      )}
    </>
  );
  return (
    <>
      <p class="hint">{words.moveAdvice(from + 1)}</p>
      <Plan state={state} besides={from + 1} chairs={chairs} />
    </>
  );
}

export const movePage = (seat: SeatId): Page =>
  drivePage(
    ({ state }) => words.moveTitle(seatName(state, seat)),
    ({ state }) => <Move state={state} seat={seat} />,
    (state) => mayReseat(state) && state.seats.length > TABLE_SIZE && !!seatOf(state, seat),
  );
