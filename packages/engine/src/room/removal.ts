import { accept, type Decide, holds, isHost, type SeatRules } from './decision.ts';
import { holderAt, hostsWithout } from './handover.ts';
import type { Removed, Restored, RoomEvent, SeatId } from './messages.ts';
import { distinctName } from './names.ts';
import { refuse } from './refusal.ts';
import { namesBesides } from './seats.ts';
import { anySeatOf, type BaseState, hasLeft, type Removal, removalOf, seatOf } from './state.ts';
import { holdingsOf, isHostSeat, isOutOfReach, mayRestore, NOBODY, type Sealed } from './vault.ts';

// The ways in which a seat goes from a room, and comes back.

/** Past this many seats that have left, the oldest that never played is forgotten. */
export const MAX_LEFT = 100;

const hasHistory = (state: BaseState, seat: SeatId, rules: SeatRules): boolean =>
  rules.hasHistory?.(state, seat) || state.removed.some(({ into }) => into?.seat === seat);

/** The list of leavers is kept short, at no cost to anyone who has played, or to another host. */
export const leave: Decide<'leave'> = (room, { seat }, context, rules) => {
  const { state } = room;
  if (!holds(room, seat, context) && !isHost(room, context)) return refuse('not-your-seat');
  if (!seatOf(state, seat)) return refuse('no-seat');
  const crowded = state.left.length >= MAX_LEFT;
  const mayLapse = (id: SeatId) =>
    !hasHistory(state, id, rules) && (!isHostSeat(room.vault, id) || holds(room, id, context));
  const oldest = crowded && state.left.find(({ id }) => mayLapse(id));
  const lapsed: Removed[] = oldest ? [{ type: 'removed', seat: oldest.id, lapsed: true }] : [];
  return accept([{ type: 'left', seat }, ...lapsed]);
};

/** A device with nobody left seated loses any share in the host role, or in scoring. One with nothing is barred. */
export const remove: Decide<'remove'> = ({ state, vault }, { seat }, context) => {
  if (!anySeatOf(state, seat)) return refuse('no-seat');
  if (isOutOfReach(vault, context.actor, [seat])) return refuse('not-host');
  const holder = vault.holders[seat];
  const events: RoomEvent[] = [{ type: 'removed', seat }];
  if (!holder || holder === context.actor) return accept(events);
  const { seats, left = [], host, scorer } = holdingsOf(state, vault, holder);
  const onlyThis = (ids: readonly SeatId[]) => ids.every((id) => id === seat);
  const sealed: Sealed[] = [];
  if (onlyThis([...seats, ...left])) sealed.push({ type: 'barred', holder });
  if (scorer && onlyThis(seats)) sealed.push({ type: 'dismissed', holder });
  if (host && onlyThis(seats)) sealed.push(hostsWithout(vault, holder));
  return accept(events, sealed);
};

/**
 * For someone who lost `seat` and joined again as `to`: the two become one, which is wherever `to`
 * was. The removed seat is given to the former holder, which is how an undo finds them.
 */
export const handBack: Decide<'hand-back'> = (room, { seat, to }, { actor }, rules) => {
  if (isOutOfReach(room.vault, actor, [seat, to])) return refuse('not-host');
  const [former, holder] = [holderAt(room, seat), holderAt(room, to)];
  if (typeof former !== 'string') return former;
  if (typeof holder !== 'string') return holder;
  if (seat === to) return refuse('no-seat');
  if (holder === NOBODY) return refuse('no-device');
  const removed: Removed = {
    type: 'removed',
    seat: to,
    into: seat,
    ...(hasHistory(room.state, to, rules) && { merged: true }),
    ...(rules.takesBeetle?.(room.state, seat, to) && { beetle: true }),
  };
  const events: RoomEvent[] = [{ type: 'handed-over', seat, host: false }, removed];
  const left = hasLeft(room.state, to);
  if (left !== hasLeft(room.state, seat)) events.push({ type: left ? 'left' : 'returned', seat });
  return accept(events, [
    { type: 'seat', seat, holder },
    { type: 'seat', seat: to, holder: former },
  ]);
};

/** Hand-backs into one seat are undone newest first, and only while that seat is there. */
export function canRestore(state: BaseState, { id, into }: Removal): boolean {
  if (!into) return true;
  const latest = state.removed.filter((other) => other.into?.seat === into.seat).pop();
  return latest?.id === id && anySeatOf(state, into.seat) !== undefined;
}

/** Undoes a removal or a hand-back. In a full room, whoever has no chair counts as having left. */
export const restore: Decide<'restore'> = ({ state, vault }, { seat }, { actor }, rules) => {
  const removal = removalOf(state, seat);
  if (!removal) return refuse(anySeatOf(state, seat) ? 'stale' : 'no-seat');
  if (!mayRestore(vault, actor, removal)) return refuse('not-host');
  if (!canRestore(state, removal)) return refuse('undo-order');
  const { into } = removal;
  const name = distinctName(vault.removedNames[seat] ?? '', namesBesides(state, null));
  const full = state.seats.length >= rules.maxSeats;
  const giving = (id: SeatId, from: SeatId): Sealed[] => {
    const holder = vault.holders[from];
    return holder === undefined ? [] : [{ type: 'seat', seat: id, holder }];
  };
  if (!into) {
    return accept(
      [{ type: 'restored', seat, name, left: removal.left || full }],
      giving(seat, seat),
    );
  }
  const restored: Restored = {
    type: 'restored',
    seat,
    name,
    left: hasLeft(state, into.seat),
    from: { seat: into.seat, left: into.left || full },
    ...(rules.regainsBeetle?.(state, seat) && { beetle: true }),
  };
  return accept([restored], [...giving(seat, into.seat), ...giving(into.seat, seat)]);
};
