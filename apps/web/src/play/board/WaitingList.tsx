import type { BaseState, SeatId } from '@beetle/engine';
import { table } from '../../i18n/compiled/table.ts';
import { listed } from '../../i18n/lists.ts';
import { Name } from '../../room/Name.tsx';
import * as css from './WaitingList.module.css';

interface WaitingListProps {
  readonly state: BaseState;
  readonly seats: readonly SeatId[];
}

/** Names the seats that play from the next game, if there are any. */
export function WaitingList({ state, seats }: WaitingListProps) {
  if (seats.length === 0) return null;
  const names = seats.map((seat) => <Name key={seat} state={state} seat={seat} />);
  return <p class={css.latecomers}>{table.waiting({ names: listed(names) })}</p>;
}
