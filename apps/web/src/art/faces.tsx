// The features that several creatures have in common.

import type { Look } from '@beetle/engine';
import { classes } from '../platform/classes.ts';
import * as css from './Beetle.module.css';
import type { PartArt, Piece } from './creature.ts';
import { at, ink, paint } from './pens.tsx';
import { HEAD, oval, sideOf } from './shapes.ts';

const EYES = ['round', 'odd', 'lashes', 'dreamy'] as const;

const SMILES = {
  grin: { path: 'M-11 13Q0 16 11 13C10 28-10 28-11 13z', tongue: true },
  wide: { path: 'M-14 13Q0 26 14 13 0 29-14 13z', tongue: false },
  cheer: { path: 'M-8 15Q0 17 9 13C11 28-7 29-8 15z', tongue: true },
  smirk: { path: 'M-8 18Q5 24 14 12 7 27-8 18z', tongue: false },
} as const;

export type Eyes = (typeof EYES)[number];
export type SmileName = keyof typeof SMILES;
export type Smile = (typeof SMILES)[SmileName];

/** What the player chose, or else what their creature comes with. */
export const eyesOf = (look: Look, usual: Eyes): Eyes => EYES[look.shapes.eye ?? -1] ?? usual;

export const smileOf = (look: Look, usual: SmileName): Smile =>
  Object.values(SMILES)[look.shapes.head ?? -1] ?? SMILES[usual];

interface Eyed {
  readonly eyes: Eyes;
}

export const tongue = (smile: Smile) =>
  smile.tongue && paint('M-5 22Q1 17 6 21.5 1 26-5 22z', css.tongue);

/** Eyes are not mirrored: one light shines on both. */
function Eye({ breed, drawn, index }: Piece<Eyed>) {
  const side = sideOf(index);
  const size = breed.eyes === 'odd' ? 12 + side * 1.6 : 12;
  const gaze = -side * 1.5;
  return (
    <>
      {ink(oval(0, 0, size, size + 1), classes(css.white, css.finest), drawn)}
      {drawn && [
        paint(oval(gaze, 1, 8.3, 9.2), css.markDark),
        paint(oval(gaze - 2.6, -2.6, 3.2) + oval(gaze + 3.2, 5, 1.5), css.white),
        breed.eyes === 'lashes' &&
          paint('M11-5l5-2M8-10l4-4M3-13l2-4', css.pen, `scale(${side} 1)`),
        breed.eyes === 'dreamy' &&
          paint('M-11.5-4C-8-16 8-16 11.5-4Q0-11-11.5-4z', classes(css.pen, css.bright)),
      ]}
    </>
  );
}

/** For a face about 80 units wide, centred on the origin. The middle one of three is the last. */
function eyeJoint(index: number, count: number): string {
  const side = sideOf(index);
  if (count === 1) return 'translate(0 -7) scale(1.25)';
  if (count === 2) return `translate(${side * 16.5} -5)`;
  return index < 2
    ? `translate(${side * 21} -1) scale(.85)`
    : `translate(${count === 3 ? 0 : side * 9} -16) scale(.72)`;
}

export const eyesIcon = <Breed,>(
  draw: PartArt<Breed>['draw'],
  piece: Piece<Breed>,
  scale: string,
) =>
  [0, 1].map((index) =>
    at(`translate(${sideOf(index) * 23} 0) scale(${scale})`, draw({ ...piece, index })),
  );

export const eye: PartArt<Eyed> = {
  joint: eyeJoint,
  draw: Eye,
  icon: (piece) => eyesIcon(Eye, piece, '1.9 2.1'),
  on: 'head',
  moves: css.blinks,
  finish: { wash: '#fff', nib: 'fine' },
};

export const DOT_EYES = oval(-14, -3, 4.5, 5.5) + oval(14, -3, 4.5, 5.5);

/** A plain face, for the icons of parts that only make sense on one. */
export const plainFace = (transform: string) =>
  at(transform, [
    <path class={css.plain} d={HEAD} />,
    <path class={css.plainMark} d={`${DOT_EYES}M-12 17Q0 24 12 17 0 32-12 17z`} />,
  ]);

/** The same with room for a mouth. */
export const faceWithEyes = () =>
  at('scale(1.15)', [
    <path class={css.plain} d={HEAD} />,
    <path class={css.plainMark} d={DOT_EYES} transform="translate(0 -9)" />,
  ]);
