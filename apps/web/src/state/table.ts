import {
  type Holdings,
  type Miss,
  missOf,
  type Player,
  playerOf,
  type RecentRoll,
  RULE_SETS,
  type SeatId,
  type TableGame,
} from '@beetle/engine';

/** The player that a device shows large: whichever of its seats has the turn, or has it next. */
export function ownPlayer({ players, turn }: TableGame, you: Holdings): Player | undefined {
  const now = Math.max(
    0,
    players.findIndex(({ seat }) => seat === turn),
  );
  const upcoming = [...players.slice(now), ...players.slice(0, now)];
  return upcoming.find(({ seat }) => you.seats.includes(seat));
}

export interface LastRoll extends RecentRoll {
  /** Differs from roll to roll, even when the face does not. */
  readonly key: string;
  readonly miss: Miss | null;
}

export const keyOfRoll = ({ seat, n }: RecentRoll): string => `${seat}.${n}`;

/** The newest roll, with the reason if it added nothing. */
export function lastRollOf(game: TableGame): LastRoll | null {
  const [roll] = game.recent;
  if (!roll) return null;
  const parts = playerOf(game, roll.seat)?.parts ?? {};
  const miss = roll.part === null ? missOf(RULE_SETS[game.rules], parts, roll.face) : null;
  return { ...roll, key: keyOfRoll(roll), miss };
}

/** Whether "you" can only mean this seat. A device that holds several needs names instead. */
export const isOnlySeat = ({ seats }: Holdings, seat: SeatId): boolean =>
  seats.length === 1 && seats[0] === seat;
