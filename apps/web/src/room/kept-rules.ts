import { type Creature, creatureOf, type RuleSet, readRules } from '@beetle/engine';
import { storage } from '../platform/storage.ts';
import { definitionIn, rulesFromText, rulesToText } from './rules-text.ts';

// A device keeps one set of house rules for each creature, and one that is still being made.

const KEPT = 'house-rules';
const UNFINISHED = 'unfinished-rules';

const keyFor = (key: string, creature: Creature) =>
  creature === 'beetle' ? key : `${key}:${creature}`;

/** The house rules that were last made on this device. */
export function keptRules(creature: Creature): RuleSet | null {
  const kept = rulesFromText(storage.get(keyFor(KEPT, creature)) ?? '');
  return typeof kept === 'string' ? null : kept;
}

export const keepRules = (rules: RuleSet): void =>
  storage.set(keyFor(KEPT, creatureOf(rules)), rulesToText(rules));

/** Rules that were left in the editor before they could be put to use. */
export function unfinishedRules(creature: Creature): RuleSet | null {
  const read = readRules(definitionIn(storage.get(keyFor(UNFINISHED, creature)) ?? ''));
  return read.ok ? read.rules : null;
}

export const keepUnfinished = (rules: RuleSet): void =>
  storage.set(keyFor(UNFINISHED, creatureOf(rules)), rulesToText(rules));

export const dropUnfinished = (creature: Creature): void =>
  storage.remove(keyFor(UNFINISHED, creature));
