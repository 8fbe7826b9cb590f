import type { Look } from '@beetle/engine';
import { type Eyes, eyesOf } from '../faces.tsx';
import { leanOf, type Pattern, patternOf, rowFor } from '../patterns.ts';
import type { Shape } from '../pens.tsx';
import * as crests from './crests.ts';

/** What sets one player's chick apart, besides its colour. */
export interface Breed {
  readonly pattern: Pattern;
  readonly crest: readonly Shape[];
  readonly eyes: Eyes;
  /** Whether its beak is open. */
  readonly cheeps: boolean;
  readonly girth: number;
  /** The head's lean, in degrees. */
  readonly tilt: number;
}

type Row = readonly [
  crest: readonly Shape[],
  Eyes,
  'cheeps' | 'quiet',
  girth: number,
  tilt: number,
];

const BREEDS: readonly [Row, ...Row[]] = [
  [crests.plume, 'round', 'cheeps', 1.03, -6],
  [crests.deelyBoppers, 'odd', 'cheeps', 0.95, 5],
  [crests.comb, 'lashes', 'quiet', 1.05, -4],
  [crests.eggshell, 'round', 'quiet', 0.93, 8],
  [crests.quiff, 'dreamy', 'quiet', 1, -7],
  [crests.spikes, 'odd', 'cheeps', 1.04, -4],
  [crests.bow, 'lashes', 'cheeps', 0.97, 8],
  [crests.bunnyEars, 'odd', 'quiet', 0.93, 5],
  [crests.umbrella, 'lashes', 'cheeps', 1.04, -7],
  [crests.sprout, 'lashes', 'quiet', 0.95, -6],
  [crests.paperHat, 'round', 'cheeps', 1.05, 6],
  [crests.propeller, 'dreamy', 'cheeps', 0.98, 6],
];

export function breedOf(look: Look): Breed {
  const [crest, eyes, beak, girth, tilt] = rowFor(BREEDS, look);
  return {
    pattern: patternOf(look),
    crest,
    eyes: eyesOf(look, eyes),
    cheeps: beak === 'cheeps',
    girth,
    tilt: leanOf(look, tilt),
  };
}
