import type { SeatId } from '@beetle/engine';
import type { ComponentChildren } from 'preact';
import { lookClass } from '../../../art/look.ts';
import { organiser as words } from '../../../i18n/compiled/organiser.ts';
import { terms } from '../../../i18n/compiled/terms.ts';
import { plainDigits } from '../../../i18n/digits.ts';
import { classes } from '../../../platform/classes.ts';
import { matches, useSearch } from '../../../room/menu/Search.tsx';
import { seatName } from '../../../room/menu/seat.tsx';
import { nameOf } from '../../../room/Name.tsx';
import type { DriveProps } from '../props.ts';
import * as css from './Plan.module.css';
import { seatingOf } from './seating.ts';

interface PlanProps extends DriveProps {
  /** The number of a table to leave out. */
  readonly besides?: number;
  /** Which players to show. By default, all. */
  readonly only?: (seat: SeatId) => boolean;
  readonly chairs: (seats: readonly SeatId[], table: number) => ComponentChildren;
}

/** The tables, narrowed down by a player's name or a table's number. */
export function Plan({ state, besides, only = () => true, chairs }: PlanProps) {
  const [sought, searchBox] = useSearch(words.search, state.seats.length);
  const isSought = (seat: SeatId) => matches(nameOf(state, seat), sought);
  const found = seatingOf(state)
    .map((seats, index) => ({ seats: seats.filter(only), table: index + 1 }))
    .filter(({ seats, table }) => table !== besides && seats.length > 0)
    .filter(({ seats, table }) => table === Number(plainDigits(sought)) || seats.some(isSought));
  return (
    <>
      {searchBox(words.found({ count: found.length }))}
      <div class={css.tables}>
        {found.map(({ seats, table }) => (
          <fieldset key={table}>
            <legend>{terms.table({ number: table })}</legend>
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
  readonly isReady?: boolean;
}

export function Chair({ state, seat, label, onPress, isReady = true }: ChairProps) {
  const look = classes(css.chair, lookClass(seat));
  if (!onPress) return <p class={look}>{seatName(state, seat)}</p>;
  return (
    <button
      type="button"
      class={look}
      aria-label={label}
      aria-disabled={!isReady}
      onClick={() => isReady && onPress()}
    >
      {seatName(state, seat)}
    </button>
  );
}

export const FreeChair = ({ onPress }: { readonly onPress: () => void }) => (
  <button type="button" class={classes(css.chair, css.free)} onClick={onPress}>
    {words.freeChair}
  </button>
);
