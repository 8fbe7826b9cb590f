import { DEFAULT_RULES, type RulesName } from '../beetle/rules.ts';
import { CHAIN_LENGTH, SecretChain } from '../fairness/chain.ts';
import type { Change } from './decision.ts';
import type { Holder } from './vault.ts';

/** What a host chooses when opening a room. */
export interface RoomOptions {
  readonly kind: 'table';
  readonly rules?: RulesName | undefined;
  readonly seed?: number | undefined;
  readonly pace?: number | undefined;
}

/** A room's first commit. `root` is fresh randomness, from which all its secrets follow. */
export function createRoom(options: RoomOptions, host: Holder, root: string): Change {
  const { kind, rules = DEFAULT_RULES, seed = null, pace = 0 } = options;
  const { commitment } = new SecretChain(root, CHAIN_LENGTH);
  return {
    events: [{ type: 'created', kind, settings: { rules, pace }, seed, commitment }],
    sealed: [
      { type: 'chain', root, length: CHAIN_LENGTH },
      { type: 'host', holder: host },
    ],
  };
}
