import {
  type Creature,
  checkRules,
  creatureOf,
  mapRows,
  RULE_SETS,
  type RuleSet,
  type RulesChoice,
  rulesIn,
} from '@beetle/engine';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import {
  dropUnfinished,
  keepRules,
  keepUnfinished,
  keptRules,
  unfinishedRules,
} from '../../room/kept-rules.ts';
import { usualRulesOf } from '../../room/rules-name.ts';

/** One of each part, all on the sixth. */
const BLANK: RuleSet = {
  ...mapRows(RULE_SETS.classic, (_, face) => ({
    part: `own${face}`,
    label: '',
    count: 1,
    needs: face === 6 ? null : 'own6',
  })),
  creature: 'own',
  name: '',
};

function startingRules(creature: Creature, chosen: RulesChoice): RuleSet {
  if (creatureOf(rulesIn(chosen)) === creature) return rulesIn(chosen);
  return creature === 'own' ? (keptRules(creature) ?? BLANK) : rulesIn(usualRulesOf(creature));
}

export interface Draft {
  readonly rules: RuleSet;
  /** Keeps a change on this device only, as for each letter that is typed. */
  type(rules: RuleSet): void;
  /** Puts what is there to use, if it can be played. False if it cannot. */
  settle(): boolean;
  /** Both at once. */
  change(rules: RuleSet): void;
  /** Goes back to the rules in use. */
  drop(): void;
}

/** The rules in an editor. Those that cannot be played are not put to use, but wait on this device to be finished. */
export function useDraft(
  creature: Creature,
  chosen: RulesChoice,
  onChoose: (rules: RuleSet) => void,
): Draft {
  const [shown, show] = useState(() => unfinishedRules(creature));
  // One event can both type and settle, before anything is drawn again.
  const latest = useRef({ unfinished: shown, onChoose }).current;
  latest.onChoose = onChoose;
  const rules = shown ?? startingRules(creature, chosen);
  function hold(unfinished: RuleSet | null) {
    if (unfinished) keepUnfinished(unfinished);
    else dropUnfinished(creature);
    latest.unfinished = unfinished;
    show(unfinished);
  }
  function settle(): boolean {
    if (!latest.unfinished) return rules !== BLANK;
    const checked = checkRules(latest.unfinished);
    if (!checked.ok) return false;
    keepRules(checked.rules);
    hold(null);
    latest.onChoose(checked.rules);
    return true;
  }
  function change(changed: RuleSet) {
    hold(changed);
    settle();
  }
  // A box that is closed on does not say that it has been left.
  useLayoutEffect(() => () => void settle(), []);
  return { rules, type: hold, settle, change, drop: () => hold(null) };
}
