import type { Face } from '../dice/face.ts';

export const PARTS = [
  'body',
  'head',
  'eye',
  'antenna',
  'leg',
  'wing',
  'tail',
  'nose',
  'mouth',
] as const;
export type Part = (typeof PARTS)[number];

/** What one face draws, how many a beetle has, and what it attaches to: any one, if there are several. */
export interface Rule {
  readonly part: Part;
  readonly count: number;
  readonly needs: Part | readonly Part[] | null;
}

export type RuleSet = Readonly<Record<Face, Rule>>;

const rule = (count: number, part: Part, needs: Part | null = null): Rule =>
  Object.freeze({ part, count, needs });

const classic: RuleSet = Object.freeze({
  1: rule(2, 'eye', 'head'),
  2: rule(2, 'antenna', 'head'),
  3: rule(6, 'leg', 'body'),
  4: rule(2, 'wing', 'body'),
  5: rule(1, 'head', 'body'),
  6: rule(1, 'body'),
});

const tail: RuleSet = Object.freeze({ ...classic, 4: rule(1, 'tail', 'body') });

const quick: RuleSet = Object.freeze({ ...tail, 3: rule(4, 'leg', 'body') });

const american: RuleSet = Object.freeze({
  1: rule(1, 'body'),
  2: rule(1, 'head', 'body'),
  3: rule(2, 'eye', 'head'),
  4: rule(1, 'nose', 'head'),
  5: rule(2, 'antenna', 'head'),
  6: rule(6, 'leg', 'head'),
});

/** Every rule set. Stored games refer to these by name, so a rule set is added, never edited. */
export const RULE_SETS = Object.freeze({ classic, tail, quick, american });

export type RulesName = keyof typeof RULE_SETS;
export const RULES_NAMES = Object.keys(RULE_SETS) as readonly RulesName[];
export const DEFAULT_RULES: RulesName = 'classic';

/** What a host asks for: a name, or house rules. */
export type RulesChoice = RulesName | RuleSet;

/** How settings, a game and its `started` event hold their rules. */
export interface WithRules {
  readonly rules: RulesName | 'house';
  readonly house?: RuleSet | undefined;
}

export const withRules = (choice: RulesChoice): WithRules =>
  typeof choice === 'string' ? { rules: choice } : { rules: 'house', house: choice };

export const choiceOf = ({ rules, house }: WithRules): RulesChoice =>
  rules === 'house' ? (house ?? DEFAULT_RULES) : rules;

/** The only way from a game, its `started` event or some settings to their rules. */
export function rulesOf(holder: WithRules): RuleSet {
  const choice = choiceOf(holder);
  return typeof choice === 'string' ? RULE_SETS[choice] : choice;
}

/** The parts of which a beetle must have one before it can have this. None for a part that may come first. */
export const needsOf = ({ needs }: Rule): readonly Part[] => [needs ?? []].flat();
