import type { Look } from '@beetle/engine';
import { leanOf, type Pattern, patternOf, rowFor } from '../patterns.ts';
import type { Shape } from '../pens.tsx';
import { BUILDS, EYES, NOSES, TEETH } from './shapes.ts';
import * as stalks from './stalks.ts';

/** What sets one player's pumpkin apart, besides its colour. */
export interface Breed {
  readonly pattern: Pattern;
  readonly stalk: readonly Shape[];
  /** The holes that are carved, as paths. */
  readonly eye: string;
  readonly nose: string;
  readonly tooth: string;
  /** Its width and height, as a scale. */
  readonly build: string;
  /** Its lean, in degrees. The headscarf is knotted on the higher side. */
  readonly tilt: number;
}

type Row = readonly [
  stalk: readonly Shape[],
  eye: keyof typeof EYES,
  nose: keyof typeof NOSES,
  tooth: keyof typeof TEETH,
  build: keyof typeof BUILDS,
  tilt: number,
];

const BREEDS: readonly [Row, ...Row[]] = [
  [stalks.leafy, 'triangle', 'triangle', 'square', 'round', -3],
  [stalks.starry, 'star', 'round', 'round', 'tall', 3],
  [stalks.curly, 'round', 'triangle', 'square', 'squat', -2],
  [stalks.stump, 'diamond', 'diamond', 'fang', 'tall', 4],
  [stalks.crook, 'sleepy', 'round', 'round', 'round', -4],
  [stalks.crooked, 'leaf', 'triangle', 'fang', 'squat', -3],
  [stalks.twoLeaves, 'heart', 'heart', 'round', 'round', 4],
  [stalks.springs, 'round', 'round', 'square', 'tall', 3],
  [stalks.shady, 'drop', 'heart', 'square', 'squat', -3],
  [stalks.blossom, 'arch', 'heart', 'round', 'tall', -4],
  [stalks.pennant, 'triangle', 'diamond', 'fang', 'squat', 3],
  [stalks.batty, 'square', 'triangle', 'fang', 'round', 4],
];

export function breedOf(look: Look): Breed {
  const [stalk, eye, nose, tooth, build, tilt] = rowFor(BREEDS, look);
  return {
    pattern: patternOf(look),
    stalk,
    eye: EYES[eye],
    nose: NOSES[nose],
    tooth: TEETH[tooth],
    build: BUILDS[build],
    tilt: leanOf(look, tilt),
  };
}
