import { classes } from '../../platform/classes.ts';
import * as css from '../Beetle.module.css';
import type { Creature } from '../creature.ts';
import { DOT_EYES, eye, faceWithEyes } from '../faces.tsx';
import { at, paint, pair } from '../pens.tsx';
import { mirrored } from '../shapes.ts';
import { type Breed, breedOf } from './breeds.ts';
import * as own from './chick.module.css';
import { Beak, Body, Head, Leg, Wing } from './pieces.tsx';

function legJoint(index: number, count: number): string {
  if (index === count - 1 && count % 2 === 1) return 'translate(0 175)';
  if (count === 2) return mirrored(index, 'translate(19 174) rotate(-6)');
  const isOuter = count === 3 || index > 1;
  return mirrored(index, isOuter ? 'translate(36 166) rotate(-28)' : 'translate(14 175) scale(.9)');
}

const wingJoint = (index: number): string =>
  mirrored(
    index,
    index < 2 ? 'translate(48 116) scale(1.08)' : 'translate(50 144) rotate(42) scale(.85)',
  );

const DOWN = { wash: '#ffe25e', isPale: true };
const ORANGE = '#ff8c2b';

export const chick: Creature<Breed> = {
  breedOf,
  dance: own.dance,
  layers: ({ girth, tilt }) => [
    { transform: `scale(${girth} 1)`, parts: ['leg', 'wing', 'body'] },
    {
      transform: `translate(0 70) rotate(${tilt}) scale(1.04)`,
      parts: ['head', 'eye', 'beak'],
      moves: own.face,
    },
  ],
  parts: {
    body: {
      joint: () => 'translate(0 131)',
      draw: Body,
      icon: (piece) => at('scale(.85)', Body(piece)),
      patterned: true,
    },
    head: {
      draw: Head,
      icon: (piece) =>
        at('translate(0 16) scale(.92)', [Head(piece), paint(DOT_EYES, css.markDark)]),
      finish: DOWN,
    },
    eye,
    beak: {
      joint: () => 'translate(0 13)',
      draw: Beak,
      icon: (piece) => [faceWithEyes(), at('translate(0 10) scale(2.1)', Beak(piece))],
      on: 'head',
      finish: { wash: ORANGE, nib: 'fine' },
    },
    leg: {
      joint: legJoint,
      draw: Leg,
      icon: (piece) => pair('translate(19 -24) scale(1.45 2.2)', () => Leg(piece)),
      raised: 2,
      moves: classes(css.swings, own.leg),
      finish: { wash: ORANGE, nib: 'thick' },
    },
    wing: {
      joint: wingJoint,
      draw: Wing,
      icon: (piece) => pair('translate(10 18) rotate(-28) scale(1.1 1.25)', () => Wing(piece)),
      raised: 2,
      moves: classes(css.swings, own.wing),
      finish: DOWN,
    },
  },
};
