import type { DiceState, SeatId } from '@beetle/engine';
import { useEffect, useState } from 'preact/hooks';
import { useRoom } from '../../../room/session.ts';

/** Who is holding the device, and so may see under their cup. */
export interface Looker {
  /** Undefined while a shared device has not been told. */
  readonly seat: SeatId | undefined;
  choose(seat: SeatId | null): void;
}

/** A shared device asks again after each lift, and whenever it has been put away. */
export function useLooker({ lifts }: DiceState): Looker {
  const { seats } = useRoom().view.you;
  const [chosen, setChosen] = useState<{ seat: SeatId | null; lifts: number } | null>(null);
  useEffect(() => {
    const forget = () => setChosen(null);
    document.addEventListener('visibilitychange', forget);
    return () => document.removeEventListener('visibilitychange', forget);
  }, []);
  const isChosen = (id: SeatId) => id === chosen?.seat && lifts === chosen.lifts;
  return {
    seat: seats.length === 1 ? seats[0] : seats.find(isChosen),
    choose: (seat) => setChosen({ seat, lifts }),
  };
}
