import {
  creatureOf,
  isStockPart,
  labelOf,
  type Part,
  type RuleSet,
  type WithCreature,
} from '@beetle/engine';
import { creatures } from './compiled/creatures.ts';
import { parts } from './compiled/parts.ts';
import { locale } from './icu.ts';

type CreatureWords = typeof creatures.beetle;
type PartWords = typeof parts.body;

const RIGHT_TO_LEFT = /[\p{Script=Arabic}\p{Script=Hebrew}]/u;

/** The sentences that name the creature of these rules. */
export function creatureWords(rules: WithCreature): CreatureWords {
  const creature = creatureOf(rules);
  return creature === 'own'
    ? filledIn(creatures.beetle, creatures.own, { creature: isolated(rules.name) })
    : creatures[creature];
}

/** The sentences that name one of its parts. */
export function partWords(rules: RuleSet, part: Part): PartWords {
  if (isStockPart(part)) return parts[part];
  return filledIn(parts.body, parts.own, { label: isolated(labelOf(rules, part)) });
}

/** An own creature's messages, with what its host typed put in, so that they are used as any other's are. */
function filledIn<Words extends object>(
  like: Words,
  own: Record<keyof Words, unknown>,
  typed: object,
): Words {
  const entries = Object.entries(like).map(([key, usual]) => {
    const message = own[key as keyof Words];
    if (typeof message !== 'function') return [key, message];
    const fill = (values?: object) => message({ ...values, ...typed });
    return [key, typeof usual === 'string' ? fill() : fill];
  });
  return Object.fromEntries(entries);
}

/** Typed words that run the other way would otherwise take the sentence's numbers and marks with them. */
const isolated = (typed = ''): string =>
  RIGHT_TO_LEFT.test(typed) === locale().startsWith('ar') ? typed : `\u2068${typed}\u2069`;
