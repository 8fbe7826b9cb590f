export const LOOK_COUNT = 12;

/** Which look a seat wears, from 0. Seat ids count from 1, and looks repeat after the last. */
export const lookOf = (seatId: number): number =>
  (((seatId - 1) % LOOK_COUNT) + LOOK_COUNT) % LOOK_COUNT;

/** The class that sets a seat's colours: --player, --on-player, --player-ink and --player-tint. */
export const lookClass = (seatId: number): string => `look-${lookOf(seatId)}`;
