import { choiceOf, type RuleSet, type WithRules } from '@beetle/engine';
import { beetle } from '../i18n/compiled/beetle.ts';
import { isSameRules } from './rules-link.ts';

/** With the body given, every face helps from the first roll. */
export const LITTLE_ONES: RuleSet = {
  1: { part: 'eye', count: 2, needs: 'body' },
  2: { part: 'antenna', count: 2, needs: 'body' },
  3: { part: 'leg', count: 2, needs: 'body' },
  4: { part: 'mouth', count: 1, needs: 'body' },
  5: { part: 'head', count: 1, needs: 'body' },
  6: { part: 'body', count: 1, needs: null },
};

/** What people call some rules. A room holds Little ones as house rules, so it is known by its rows. */
export const rulesNameOf = (holder: WithRules): string =>
  beetle.rulesName[
    isSameRules(choiceOf(holder), LITTLE_ONES) ? 'little' : (holder.rules as 'tail')
  ];
