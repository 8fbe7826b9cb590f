import { FACES, type Face } from '../dice/face.ts';
import type { Creature, Part } from './creatures.ts';

export type { Part };

/** What one face draws, how many a creature has, and what it attaches to: any one, if there are several. */
export interface Rule {
  readonly part: Part;
  /** What an own creature's host calls the part. */
  readonly label?: string;
  /** How they drew it, if they did. `strokesIn` reads it. */
  readonly picture?: string;
  readonly count: number;
  readonly needs: Part | readonly Part[] | null;
}

/** Enough to say what is being drawn. */
export interface WithCreature {
  /** Absent for a beetle. */
  readonly creature?: Creature;
  /** What an own creature's host calls it. */
  readonly name?: string;
}

/** A rule for each face. It has other keys besides, so go through its rows with `rowsOf`. */
export interface RuleSet extends Readonly<Record<Face, Rule>>, WithCreature {}

export const creatureOf = ({ creature }: WithCreature): Creature => creature ?? 'beetle';

/** The rules for the faces 1 to 6. */
export const rowsOf = (rules: RuleSet): Rule[] => FACES.map((face) => rules[face]);

/** The same creature with each row changed. */
export const mapRows = (rules: RuleSet, change: (rule: Rule, face: Face) => Rule): RuleSet => ({
  ...rules,
  ...Object.fromEntries(FACES.map((face) => [face, change(rules[face], face)])),
});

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

/** For little ones. It has no name of its own, so a room holds it as house rules. */
export const LITTLE_BEETLE: RuleSet = Object.freeze({
  1: rule(2, 'eye', 'body'),
  2: rule(2, 'antenna', 'body'),
  3: rule(2, 'leg', 'body'),
  4: rule(1, 'mouth', 'body'),
  5: rule(1, 'head', 'body'),
  6: rule(1, 'body'),
});

const snowman: RuleSet = Object.freeze({
  ...classic,
  creature: 'snowman',
  2: rule(2, 'arm', 'body'),
  3: rule(4, 'button', 'body'),
  4: rule(1, 'hat', 'head'),
});

const chick: RuleSet = Object.freeze({
  ...classic,
  creature: 'chick',
  2: rule(1, 'beak', 'head'),
  3: rule(2, 'leg', 'body'),
});

const pumpkin: RuleSet = Object.freeze({
  creature: 'pumpkin',
  1: rule(2, 'eye', 'body'),
  2: rule(1, 'nose', 'body'),
  3: rule(4, 'tooth', 'mouth'),
  4: rule(1, 'mouth', 'body'),
  5: rule(1, 'stalk', 'body'),
  6: rule(1, 'body'),
});

/** Every rule set. Stored games refer to these by name, so a rule set is added, never edited. */
export const RULE_SETS = Object.freeze({ classic, tail, quick, american, snowman, chick, pumpkin });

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
export const rulesOf = (holder: WithRules): RuleSet => rulesIn(choiceOf(holder));

export const rulesIn = (choice: RulesChoice): RuleSet =>
  typeof choice === 'string' ? RULE_SETS[choice] : choice;

/** The parts of which a creature must have one before it can have this. None for a part that may come first. */
export const needsOf = ({ needs }: Rule): readonly Part[] => [needs ?? []].flat();
