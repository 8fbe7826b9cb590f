// The drawing of each part, around its own origin.

import { classes } from '../../platform/classes.ts';
import * as css from '../Beetle.module.css';
import type { Piece } from '../creature.ts';
import { assemble, at, ink, markings, paint, pair, swell } from '../pens.tsx';
import { oval, sideOf } from '../shapes.ts';
import type { Breed } from './breeds.ts';
import * as own from './pumpkin.module.css';
import { BODY, HEADSCARF, HEADSCARF_MARKINGS, HEM, MOUTH, RIBS } from './shapes.ts';

type Props = Piece<Breed>;

const CLOTH = classes(css.edged, css.bold, css.bright);

const knot = () => [
  paint('M0 0C-4-14 2-26 14-30C20-16 12-6 0 0zM0 0C12-6 20 2 20 18C6 18-2 12 0 0z', CLOTH),
  paint(oval(0, 0, 7), classes(css.edged, css.bold, css.deep)),
];

const boot = () => [
  paint('M-12-10H10V-2C22-4 30 2 29 12H-12z', CLOTH),
  paint('M-13 10H30Q32 16 27 16H-11Q-15 16-13 10z', classes(css.edged, css.white)),
];

/** It wears a headscarf and boots, which carry the player's colour. */
export const Body = ({ breed, drawn }: Props) => (
  <>
    {drawn && [pair('translate(28 69)', boot), swell(BODY)]}
    {ink(BODY, own.rind, drawn)}
    {drawn && [
      paint('M90-8C92 40 73 70 44 64.5C32 73 10 73 0 67.5C40 68 84 52 90-8z', own.crease),
      pair('', () => paint(RIBS, own.crease)),
      paint('M-81 8v.1M-82-2Q-82-12-79-20', css.gleam),
      paint(oval(-64, 15, 11, 7) + oval(64, 15, 11, 7), css.blush),
      paint(HEADSCARF, CLOTH),
      paint(HEM, classes(css.edged, css.pale)),
      markings(breed.pattern, HEADSCARF_MARKINGS),
      at(`scale(${-Math.sign(breed.tilt)} 1) translate(82 -38) scale(.85)`, knot()),
    ]}
  </>
);

export const Stalk = ({ breed, drawn }: Props) => assemble(breed.stalk, drawn);

/** The hole is mirrored, but one light shines on both pupils. */
export function Eye({ breed, drawn, index }: Props) {
  const gaze = -sideOf(index);
  return (
    <>
      {ink(breed.eye, own.glow, drawn, `scale(${sideOf(index)} 1)`)}
      {drawn && [
        paint(oval(gaze, 2, 9.2, 10), css.markDark),
        paint(oval(gaze - 3, -1.8, 3.6) + oval(gaze + 3.6, 6.4, 1.7), css.white),
      ]}
    </>
  );
}

export const Nose = ({ breed, drawn }: Props) =>
  ink(breed.nose, classes(own.hollow, css.fine), drawn);

export const Mouth = ({ drawn }: Props) => (
  <>
    {ink(MOUTH, own.hollow, drawn)}
    {drawn && paint('M-19 31Q0 19 19 31Q0 44-19 31z', css.tongue)}
  </>
);

export const Tooth = ({ breed, drawn }: Props) =>
  ink(breed.tooth, classes(css.white, css.finest), drawn);
