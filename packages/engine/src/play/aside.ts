import type { Removed, RoomEvent, SeatId } from '../room/messages.ts';
import { firstSeatOf, playerOf, type Table } from './table.ts';

/** The seat whose beetle a removal takes out of the game. */
export const losesBeetle = ({ seat, into, beetle }: Removed): SeatId =>
  beetle && into !== undefined ? into : seat;

/** Applies a removal or its undoing to whose beetles are on a table. The die is not moved. */
export function evolveBeetles<T extends Table>(table: T, event: RoomEvent): T {
  if (event.type === 'removed') {
    const loser = losesBeetle(event);
    return relabel(setAside(table, loser, event.seat), event.seat, loser);
  }
  if (event.type !== 'restored') return table;
  const { seat, from, beetle } = event;
  return putBack(beetle && from ? relabel(table, from.seat, seat) : table, seat);
}

/** It leaves no trace on the screen. */
function setAside<T extends Table>(table: T, seat: SeatId, removed: SeatId): T {
  const player = playerOf(table, seat);
  if (!player) return table;
  return {
    ...table,
    players: table.players.filter((other) => other !== player),
    recent: table.recent.filter((roll) => roll.seat !== seat),
    aside: { ...table.aside, [removed]: { player, index: table.players.indexOf(player) } },
  };
}

function putBack<T extends Table>(table: T, restored: SeatId): T {
  const { [restored]: kept, ...aside } = table.aside ?? {};
  if (!kept) return table;
  const players = [...table.players];
  players.splice(kept.index, 0, kept.player);
  return { ...table, players, aside };
}

/** A beetle keeps its dice when it changes seat, so that a hand-back changes nobody's luck. */
function relabel<T extends Table>(table: T, from: SeatId, seat: SeatId): T {
  if (!playerOf(table, from)) return table;
  return {
    ...table,
    players: table.players.map((player) =>
      player.seat === from ? { ...player, seat, dice: firstSeatOf(player) } : player,
    ),
    turn: table.turn === from ? seat : table.turn,
    recent: table.recent.map((roll) => (roll.seat === from ? { ...roll, seat } : roll)),
  };
}
