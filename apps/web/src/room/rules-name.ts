import {
  choiceOf,
  creatureOf,
  DEFAULT_RULES,
  LITTLE_BEETLE,
  mapRows,
  RULE_SETS,
  type RuleSet,
  type RulesChoice,
  type RulesName,
  rulesIn,
  rulesOf,
  type StockCreature,
  type WithRules,
} from '@beetle/engine';
import { beetle } from '../i18n/compiled/beetle.ts';
import { creatureWords } from '../i18n/creature.ts';
import { isSameRules } from './rules-text.ts';

export const usualRulesOf = (creature: StockCreature): RulesName =>
  creature === 'beetle' ? DEFAULT_RULES : creature;

/** With the body given, every face helps from the first roll. */
export const littleOnesOf = (creature: StockCreature): RuleSet =>
  creature === 'beetle'
    ? LITTLE_BEETLE
    : mapRows(RULE_SETS[creature], ({ part, count, needs }) => ({
        part,
        count: Math.min(count, 2),
        needs: needs && 'body',
      }));

/** A room holds Little ones as house rules, so it is known by its rows. */
export function isLittleOnes(choice: RulesChoice): boolean {
  const creature = creatureOf(rulesIn(choice));
  return creature !== 'own' && isSameRules(choice, littleOnesOf(creature));
}

/** What tells these rules from others for the same creature. */
export function variantNameOf(choice: RulesChoice): string {
  if (typeof choice !== 'string')
    return beetle.rulesName[isLittleOnes(choice) ? 'little' : 'house'];
  const names: Partial<Record<RulesName, string>> = beetle.rulesName;
  return names[choice] ?? beetle.rulesName.classic;
}

/** What people call some rules. A beetle goes without saying. */
export function rulesNameOf(holder: WithRules): string {
  const [choice, rules] = [choiceOf(holder), rulesOf(holder)];
  const { name } = creatureWords(rules);
  if (creatureOf(rules) === 'beetle') return variantNameOf(choice);
  return typeof choice === 'string' || creatureOf(rules) === 'own'
    ? name
    : beetle.variantOf({ creature: name, rules: variantNameOf(choice) });
}
