import type { RulesName } from '@beetle/engine';

/** Everything that fixes a simulated game. */
export interface Game {
  readonly seed: number;
  readonly names: readonly string[];
  readonly rules: RulesName;
}
