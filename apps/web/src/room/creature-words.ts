import {
  type BaseState,
  creatureIn,
  DEFAULT_RULES,
  playsBeetle,
  RULE_SETS,
  type RuleSet,
  rulesOf,
} from '@beetle/engine';
import { creatureWords } from '../i18n/creature.ts';

/** The sentences for the creature of a room's latest game, or of its first if that has yet to begin. */
export const gameWords = (state: BaseState) => creatureWords(creatureIn(state));

/** The rules of the creature that a look is chosen for: between games, the next one's. */
export function lookRules(state: BaseState | null): RuleSet {
  if (!state || !playsBeetle(state)) return RULE_SETS[DEFAULT_RULES];
  return rulesOf((state.phase === 'playing' && state.game) || state.settings);
}

export const lookWords = (state: BaseState) => creatureWords(lookRules(state));
