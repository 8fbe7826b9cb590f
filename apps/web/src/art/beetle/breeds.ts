import type { Look } from '@beetle/engine';
import { type Eyes, eyesOf, type Smile, type SmileName, smileOf } from '../faces.tsx';
import { type Pattern, patternOf, rowFor } from '../patterns.ts';
import { BOOT, FEET, SPANS, STALKS } from './shapes.ts';

/** What sets one player's beetle apart, besides its colour. */
export interface Breed {
  readonly pattern: Pattern;
  readonly stalk: (typeof STALKS)[keyof typeof STALKS];
  readonly smile: Smile;
  readonly eyes: Eyes;
  readonly foot: string;
  /** A transform for each wing. */
  readonly span: string;
  /** The body's width, as a scale. */
  readonly girth: number;
  /** The head's lean, in degrees. */
  readonly tilt: number;
}

const breed = (
  stalk: keyof typeof STALKS,
  smile: SmileName,
  eyes: Breed['eyes'],
  girth: number,
  tilt: number,
) => ({
  stalk: STALKS[stalk],
  smile,
  eyes,
  girth,
  tilt,
});

const BREEDS = [
  breed('bow', 'grin', 'round', 1.03, -5),
  breed('spring', 'cheer', 'odd', 0.95, 5),
  breed('curl', 'wide', 'lashes', 1.05, -3),
  breed('droop', 'smirk', 'round', 0.92, 6),
  breed('droop', 'wide', 'dreamy', 1, -7),
  breed('spring', 'grin', 'odd', 1.04, -4),
  breed('curl', 'cheer', 'lashes', 0.97, 6),
  breed('bow', 'wide', 'odd', 0.92, 4),
  breed('droop', 'grin', 'lashes', 1.04, -5),
  breed('bow', 'smirk', 'lashes', 0.94, -6),
  breed('curl', 'grin', 'round', 1.05, 3),
  breed('spring', 'cheer', 'dreamy', 0.98, 6),
] as const;

export function breedOf(look: Look): Breed {
  const { antenna, wing, leg } = look.shapes;
  const breed = rowFor(BREEDS, look);
  return {
    ...breed,
    pattern: patternOf(look),
    smile: smileOf(look, breed.smile),
    eyes: eyesOf(look, breed.eyes),
    stalk: Object.values(STALKS)[antenna ?? -1] ?? breed.stalk,
    span: SPANS[wing ?? 0] ?? '',
    foot: FEET[leg ?? 0] ?? BOOT,
  };
}
