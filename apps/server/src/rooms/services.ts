import type { Logger } from 'pino';
import type { Store } from '../store/store.ts';

/** What rooms need from the world. */
export interface Services {
  readonly store: Store;
  readonly log: Logger;
  /** Milliseconds since 1970. */
  readonly now: () => number;
  /** How long every host must be away before a player may take over. */
  readonly hostGraceMs: number;
}
