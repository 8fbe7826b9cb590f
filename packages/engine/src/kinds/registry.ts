import type { Room } from '../room/decision.ts';
import { BASE_COMMANDS, BASE_EVENTS } from '../room/handlers.ts';
import type { EventRules, Kind } from '../room/kind.ts';
import type { RoomKind, RoomState } from '../room/kind-types.ts';
import type { RoomEvent } from '../room/messages.ts';
import { type Holder, type Holdings, holdingsOf } from '../room/vault.ts';
import * as kinds from './all-kinds.ts';

const KINDS: { readonly [Name in RoomKind]: Kind<Name> } = { ...kinds };

/** The kind of a room, given its state, its options or its first event. */
export const kindOf = <Name extends RoomKind>(room: { readonly kind: Name }): Kind<Name> =>
  KINDS[room.kind];

const ALL = Object.values(KINDS);

/** The types of command that only a host may send, in the kinds of room that take them. */
export const HOST_ONLY: ReadonlySet<string> = new Set(
  [BASE_COMMANDS, ...ALL.map(({ commands }) => commands)]
    .flatMap(Object.entries)
    .flatMap(([type, { hostOnly }]) => (hostOnly ? type : [])),
);

const EVENTS = new Map<string, EventRules<RoomEvent>>(
  [BASE_EVENTS, ...ALL.map(({ events }) => events)].flatMap(Object.entries),
);

/** A later version's event has none, and so is passed over, as `evolve` passes over it. */
export const eventRulesOf = ({ type }: RoomEvent): EventRules<RoomEvent> => EVENTS.get(type) ?? {};

/** The same, as a room's own kind has them: two kinds may judge one event differently. */
export const eventRulesIn = (
  room: { readonly kind: RoomKind },
  event: RoomEvent,
): EventRules<RoomEvent> =>
  (EVENTS.has(event.type) && Reflect.get(kindOf(room).events, event.type)) || eventRulesOf(event);

/** Whether an event is a roll or a throw. */
export const isRoll = (event: RoomEvent): boolean => eventRulesOf(event).roller !== undefined;

/** All that a holder is told of itself. Null stands for a spectator. */
export function youOf(room: Room<RoomState>, holder: Holder | null): Holdings {
  const holdings = holdingsOf(room.state, room.vault, holder);
  return { ...holdings, ...kindOf(room.state).privateTo?.(room, holdings.seats) };
}
