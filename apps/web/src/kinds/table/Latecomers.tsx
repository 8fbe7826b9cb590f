import { playerOf } from '@beetle/engine';
import { WaitingList } from '../../play/board/WaitingList.tsx';
import type { GameProps } from './props.ts';

/** Who has a seat but arrived too late for this game. */
export function Latecomers({ state, game }: GameProps) {
  const late = state.seats.map(({ id }) => id).filter((seat) => !playerOf(game, seat));
  return <WaitingList state={state} seats={late} />;
}
