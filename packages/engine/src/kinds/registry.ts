import { BASE_COMMANDS, BASE_EVENTS } from '../room/base.ts';
import type { EventRules, Kind } from '../room/kind.ts';
import type { RoomKind } from '../room/kind-types.ts';
import type { RoomEvent } from '../room/messages.ts';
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

/** The lowest version that can read some events: one that passed over them would get play wrong. */
export function versionOf(events: readonly RoomEvent[]): number {
  let lowest = 1;
  for (const event of events) {
    const { versions } = eventRulesOf(event);
    for (const [version, isNeeded] of versions ? Object.entries(versions) : []) {
      if (isNeeded(event)) lowest = Math.max(lowest, Number(version));
    }
  }
  return lowest;
}

/** Whether an event is a roll or a throw. */
export const isRoll = (event: RoomEvent): boolean => eventRulesOf(event).roller !== undefined;
