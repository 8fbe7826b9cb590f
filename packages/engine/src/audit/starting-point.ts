import { eventRulesOf } from '../kinds/registry.ts';
import type { RoomState } from '../room/kind-types.ts';
import type { RoomEvent } from '../room/messages.ts';

/** A room as of commit `seq`, between games. An audit can begin there, in place of the first commit. */
export interface Base {
  readonly seq: number;
  readonly state: RoomState;
}

/** Whether a secret is in use after some events, given whether one was before them. */
export function isInPlay(before: boolean, events: readonly RoomEvent[]): boolean {
  let inPlay = before;
  for (const event of events) {
    const { startsGame, roller, reveals } = eventRulesOf(event);
    if (startsGame || roller) inPlay = true;
    if (reveals) inPlay = false;
  }
  return inPlay;
}
