import {
  artistOf,
  beetleAt,
  countOf,
  drawingKey,
  firstSeatOf,
  type Holdings,
  PARTS,
  type Part,
  type Parts,
  type PlayState,
  type SeatId,
  tablesIn,
  wholeIn,
} from '@beetle/engine';
import { placeOf } from '../../art/Figure.tsx';

/** One player's drawing in one game. */
export interface Sheet {
  readonly game: number;
  /** The seat that the beetle began in. */
  readonly beetle: SeatId;
}

/** One part of it. */
export interface Spot extends Sheet {
  readonly part: Part;
  readonly index: number;
}

export const placeAt = ({ part, index }: Spot): string => placeOf(part, index);

export const keyOfSpot = (spot: Spot): string =>
  `${drawingKey(spot.game, spot.beetle)} ${placeAt(spot)}`;

export const isSameSpot = (a: Spot, b: Spot): boolean => keyOfSpot(a) === keyOfSpot(b);

/** A seat's drawing in the latest game. */
export function sheetOf(state: PlayState, seat: SeatId): Sheet {
  const game = state.game?.number ?? 0;
  return { game, beetle: beetleAt(state, game, seat) };
}

export const isHidden = ({ gallery }: PlayState, { game, beetle }: Sheet): boolean =>
  !!gallery.hidden[drawingKey(game, beetle)];

export const mayDraw = (state: PlayState, you: Holdings, sheet: Sheet): boolean =>
  state.settings.drawing &&
  !isHidden(state, sheet) &&
  you.seats.includes(artistOf(state, sheet.game, sheet.beetle) ?? 0);

/** The parts that have been won, or once the game is over, all of them. */
export function partsOn(state: PlayState, { game, beetle }: Sheet): Parts {
  if (game !== state.game?.number || state.phase !== 'playing') return wholeIn(state.lineups, game);
  const players = tablesIn(state).flatMap((table) => table.players);
  return players.find((player) => firstSeatOf(player) === beetle)?.parts ?? {};
}

export function spotsOn(state: PlayState, { game, beetle }: Sheet): Spot[] {
  const parts = partsOn(state, { game, beetle });
  return PARTS.flatMap((part) =>
    Array.from({ length: countOf(parts, part) }, (_, index) => ({ game, beetle, part, index })),
  );
}
