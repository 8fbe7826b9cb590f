import type { Look, Part, RuleSet } from '@beetle/engine';
import { beetle } from './beetle/beetle.ts';
import type { Creature, Finish, PartArt } from './creature.ts';
import { patternOf } from './patterns.ts';

export const artOf = (_rules: RuleSet): Creature => beetle;

export function finishFor(art: PartArt<unknown> | undefined, look: Look): Finish {
  const { path, isDark } = patternOf(look);
  return {
    wash: 'var(--player)',
    isPale: false,
    nib: 'plain',
    ...art?.finish,
    ...(art?.patterned && { pattern: { path, colour: isDark ? '#2a1e19' : '#fffaeb' } }),
  };
}

export const finishOf = (rules: RuleSet, part: Part, look: Look): Finish =>
  finishFor(artOf(rules).parts[part], look);
