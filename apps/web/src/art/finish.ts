import type { Look } from '@beetle/engine';
import type { Finish, PartArt } from './creature.ts';
import { patternOf } from './patterns.ts';

export function finishFor(art: PartArt<unknown> | undefined, look: Look): Finish {
  const { name, path, isDark } = patternOf(look);
  const onOwnColour = isDark ? '#2a1e19' : '#fffaeb';
  return {
    wash: 'var(--player)',
    isPale: false,
    nib: 'plain',
    ...art?.finish,
    pattern: {
      path,
      colour: art?.finish?.wash ? 'var(--player-deep)' : onOwnColour,
      isStriped: name === 'stripe',
    },
    isPatterned: !!art?.patterned,
  };
}
