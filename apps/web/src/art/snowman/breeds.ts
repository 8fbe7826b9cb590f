import type { Look } from '@beetle/engine';
import { type Eyes, eyesOf, type Smile, type SmileName, smileOf } from '../faces.tsx';
import { leanOf, type Pattern, patternOf, rowFor } from '../patterns.ts';
import type { Shape } from '../pens.tsx';
import * as hats from './hats.ts';

/** What sets one player's snowman apart, besides its colour. */
export interface Breed {
  readonly pattern: Pattern;
  readonly hat: readonly Shape[];
  readonly smile: Smile;
  readonly eyes: Eyes;
  readonly girth: number;
  /** The head's lean, in degrees. The scarf and the carrot point the other way. */
  readonly tilt: number;
}

type Row = readonly [hat: readonly Shape[], SmileName, Eyes, girth: number, tilt: number];

const BREEDS: readonly [Row, ...Row[]] = [
  [hats.topHat, 'grin', 'round', 1.03, -6],
  [hats.wizard, 'cheer', 'odd', 0.95, 5],
  [hats.bobble, 'wide', 'lashes', 1.05, -4],
  [hats.bucket, 'smirk', 'round', 0.93, 7],
  [hats.nightcap, 'wide', 'dreamy', 1, -7],
  [hats.viking, 'grin', 'odd', 1.05, -4],
  [hats.earmuffs, 'cheer', 'lashes', 0.97, 6],
  [hats.bowler, 'wide', 'odd', 0.93, 5],
  [hats.souwester, 'grin', 'lashes', 1.04, -5],
  [hats.crown, 'smirk', 'lashes', 0.95, -6],
  [hats.party, 'grin', 'round', 1.05, 7],
  [hats.cowboy, 'cheer', 'dreamy', 0.98, 6],
];

export function breedOf(look: Look): Breed {
  const [hat, smile, eyes, girth, tilt] = rowFor(BREEDS, look);
  return {
    pattern: patternOf(look),
    hat,
    smile: smileOf(look, smile),
    eyes: eyesOf(look, eyes),
    girth,
    tilt: leanOf(look, tilt),
  };
}
