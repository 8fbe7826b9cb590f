import type { DiceState, SeatId } from '@beetle/engine';
import { useEffect, useLayoutEffect, useState } from 'preact/hooks';
import { storage } from '../../../platform/storage.ts';
import { useRoom } from '../../../room/session.ts';
import { sharedKey } from '../../../room/tokens.ts';

/** Who is holding the device, and so may see under their cup. */
export interface Looker {
  readonly isShared: boolean;
  /** Undefined while a shared device has not been told. */
  readonly seat: SeatId | undefined;
  choose(seat: SeatId | null): void;
}

/** A shared device asks again after each lift, and whenever it has been put away. */
export function useLooker({ lifts }: DiceState): Looker {
  const { seats } = useRoom().view.you;
  const isShared = useIsShared(lifts);
  const [chosen, setChosen] = useState<{ seat: SeatId | null; lifts: number } | null>(null);
  useEffect(() => {
    const forget = () => setChosen(null);
    document.addEventListener('visibilitychange', forget);
    return () => document.removeEventListener('visibilitychange', forget);
  }, []);
  const isChosen = (id: SeatId) => id === chosen?.seat && lifts === chosen.lifts;
  return {
    isShared,
    seat: isShared ? seats.find(isChosen) : seats[0],
    choose: (seat) => setChosen({ seat, lifts }),
  };
}

/** It stays shared until the lift: whoever has just lost their seat on it may still be holding it. */
function useIsShared(lifts: number): boolean {
  const { code, view } = useRoom();
  const { seats, cups } = view.you;
  const sharesCups = seats.length > 1 && !!cups;
  useLayoutEffect(() => {
    if (sharesCups) storage.set(sharedKey(code), String(lifts));
  }, [code, sharesCups, lifts]);
  return seats.length > 1 || (seats.length > 0 && storage.get(sharedKey(code)) === String(lifts));
}
