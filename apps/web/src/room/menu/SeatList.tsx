import type { Seat, SeatId } from '@beetle/engine';
import { lookClass } from '../../art/look.ts';
import { WholeBeetle } from '../../art/WholeBeetle.tsx';
import { menu as words } from '../../i18n/compiled/menu.ts';
import { Icon } from '../../ui/Icon.tsx';
import { useRoom } from '../session.ts';
import * as rowsCss from './Row.module.css';
import { matches, useSearch } from './Search.tsx';
import * as css from './SeatList.module.css';
import { statusOf } from './seat.tsx';

/** A hall's worth of beetles is slow to draw on a phone. */
const MOST_PICTURED = 24;

interface SeatListProps {
  readonly seats: readonly Seat[];
  readonly onChoose: (seat: SeatId) => unknown;
}

/** Seats to choose from, with a search box when there are many. */
export function SeatList({ seats, onChoose }: SeatListProps) {
  const { view } = useRoom();
  const [sought, searchBox] = useSearch(words.search, seats.length);
  const found = seats.filter(({ name }) => matches(name, sought));
  return (
    <>
      {searchBox(words.found({ count: found.length }))}
      <ul class={css.seats}>
        {found.map((seat) => (
          <li key={seat.id} class={lookClass(seat.id)}>
            <button type="button" class={rowsCss.row} onClick={() => onChoose(seat.id)}>
              {found.length <= MOST_PICTURED && (
                <WholeBeetle class={css.beetle} still seat={seat.id} />
              )}
              <span class={rowsCss.text}>
                <b>
                  <bdi>{seat.name}</bdi>
                </b>{' '}
                <small>{statusOf(seat, view)}</small>
              </span>
              <Icon name="next" />
            </button>
          </li>
        ))}
      </ul>
    </>
  );
}
