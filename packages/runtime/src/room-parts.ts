import type { Cache } from './cache.ts';
import type { RoomClock } from './clock.ts';
import type { Limits } from './limits.ts';
import type { Ledger } from './log/ledger.ts';
import type { RoomPresence } from './presence.ts';
import type { Services } from './services.ts';

/** What a room's authority, timers and audience all work from. */
export interface RoomParts {
  readonly code: string;
  readonly ledger: Ledger;
  readonly clock: RoomClock;
  readonly presence: RoomPresence;
  readonly limits: Limits;
  readonly cache: Cache;
  readonly services: Services;
}

/** Whether the log takes no more play. */
export const isFull = ({ ledger, services }: RoomParts): boolean =>
  ledger.seq >= services.caps.commits || ledger.bytes >= services.caps.bytes;
