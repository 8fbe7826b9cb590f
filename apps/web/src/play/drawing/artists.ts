import type { View } from '@beetle/client';
import { artistsIn, type BaseState, playsBeetle, type SeatId } from '@beetle/engine';
import { isAway } from '../../room/seats.ts';

/** The seats that are here, with a pad open. */
export const artistsAt = (view: View, state: BaseState): SeatId[] =>
  playsBeetle(state) ? artistsIn(state).filter((seat) => !isAway(view, state, seat)) : [];
