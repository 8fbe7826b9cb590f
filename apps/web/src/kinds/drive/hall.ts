import {
  type DriveGame,
  type DriveState,
  type Game,
  isRolling,
  movesByLot,
  type Player,
  playerOf,
  playsOnPaper,
  type Seat,
  type SeatId,
  type Seating,
  type Table,
  tableIndexOf,
  worthIn,
} from '@beetle/engine';

/** A seat's place in a game. */
export interface Place {
  /** The table's number, from 1. */
  readonly number: number;
  readonly table: Game & Table;
  readonly player: Player;
}

/** The places of those of the seats that are in the game, in the order given. */
export const placesOf = (game: DriveGame, seats: readonly SeatId[]): Place[] =>
  seats.flatMap((seat) => {
    const index = tableIndexOf(game, seat);
    const table = game.tables[index];
    const player = table && playerOf(table, seat);
    return player ? { number: index + 1, table: { ...game, ...table }, player } : [];
  });

/** The tables of some places, each once, by number. */
export const tablesAt = (places: readonly Place[]): [number, Place['table']][] => [
  ...new Map(places.map(({ number, table }) => [number, table])),
];

/** The games played, and any under way. */
export const gamesBegun = ({ game }: DriveState): number => game?.number ?? 0;

/** How many games the drive has in all, which is never fewer than have begun. */
export const gamesInAll = (state: DriveState): number =>
  Math.max(state.settings.games, gamesBegun(state));

/** Whether somebody in the hall has a device for this seat, even if they play on paper. */
export const hasPhone = ({ computer, paper, held }: Seat): boolean =>
  !computer && (!paper || !!held);

export const hasPaperPlayers = ({ tables }: DriveGame): boolean =>
  tables.some(({ players }) => players.some(playsOnPaper));

export const hasPhonePlayers = ({ tables }: DriveGame): boolean =>
  tables.some(({ players }) => players.some(isRolling));

interface Move {
  /** The next table's number, from 1. */
  readonly to: number;
  readonly stays: boolean;
  readonly why: 'best' | 'worst' | 'rearranged' | 'new' | 'stayed' | 'sameTable' | 'lot';
}

/** Where a seat sits after a game, and why. */
export function moveOf(state: DriveState, game: DriveGame, seating: Seating, seat: SeatId): Move {
  const to = seating.findIndex((table) => table.includes(seat)) + 1;
  const [place] = placesOf(game, [seat]);
  if (!place) return { to, stays: false, why: 'new' };
  const count = game.tables.length;
  if (place.number === to) {
    const newcomers = seating[to - 1]?.some((other) => !playerOf(place.table, other));
    return { to, stays: true, why: newcomers ? 'stayed' : 'sameTable' };
  }
  const scores = place.table.players
    .filter(({ out }) => !out)
    .map((player) => worthIn(state, player));
  const score = worthIn(state, place.player);
  const best = score === Math.max(...scores) && to === (place.number % count) + 1;
  const worst = score === Math.min(...scores) && place.number === (to % count) + 1;
  // With two tables and a tie both can hold, but whoever moves down is seated first.
  const down = worst && (!best || seating[to - 1]?.[0] === seat);
  const isByLot = (best || worst) && place.player.place !== 1 && movesByLot(state, seat);
  if (isByLot) return { to, stays: false, why: 'lot' };
  return { to, stays: false, why: down ? 'worst' : best ? 'best' : 'rearranged' };
}
