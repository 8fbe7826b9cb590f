import { classes } from '../../platform/classes.ts';
import * as css from '../Beetle.module.css';
import type { Creature } from '../creature.ts';
import { eye } from '../faces.tsx';
import { mirrored } from '../shapes.ts';
import * as own from './beetle.module.css';
import { type Breed, breedOf } from './breeds.ts';
import * as icons from './icons.tsx';
import { Antenna, Body, Head, Leg, Mouth, Nose, Tail, Wing } from './pieces.tsx';
import { legAt } from './shapes.ts';

/** The middle one of an odd number is the last. */
const isMiddle = (index: number, count: number) => index === count - 1 && count % 2 === 1;

function tailJoint(index: number, count: number): string {
  if (isMiddle(index, count)) return 'translate(0 171)';
  return mirrored(index, count === 2 ? 'translate(11 169)' : 'translate(19 165) rotate(-24)');
}

function antennaJoint(index: number, count: number): string {
  if (isMiddle(index, count)) return 'translate(0 -30) rotate(-48) scale(.85)';
  return mirrored(index, index < 2 ? 'translate(13 -28)' : 'translate(30 -18) rotate(38)');
}

const wingJoint = (index: number): string =>
  mirrored(
    index,
    index < 2 ? 'translate(3 92) rotate(-31)' : 'translate(14 92) rotate(-72) scale(.72)',
  );

const PALE = { wash: 'var(--player-pale)', isPale: true };
const CHERRY = { wash: '#f43f4f', nib: 'fine' } as const;
const WAGS = classes(css.swings, own.wag);

export const beetle: Creature<Breed> = {
  breedOf,
  dance: own.dance,
  layers: ({ girth, tilt }) => [
    { transform: `scale(${girth} 1)`, parts: ['leg', 'tail', 'body', 'wing'] },
    {
      transform: `translate(0 66) rotate(${tilt}) scale(1.07)`,
      parts: ['antenna', 'head', 'eye', 'mouth', 'nose'],
      moves: classes(css.swings, own.face),
    },
  ],
  parts: {
    body: {
      joint: () => 'translate(0 124)',
      draw: Body,
      icon: icons.body,
      given: true,
      raised: 1,
      patterned: true,
    },
    head: { draw: Head, icon: icons.head, given: true, finish: PALE },
    eye,
    antenna: { joint: antennaJoint, draw: Antenna, icon: icons.antenna, raised: 2, moves: WAGS },
    leg: {
      joint: (index, count) => mirrored(index, `translate(${legAt(index, count).at})`),
      draw: (piece) => Leg(piece, legAt(piece.index, piece.count)),
      icon: icons.leg,
      raised: 2,
      moves: classes(css.swings, own.leg),
      finish: { nib: 'thick' },
    },
    wing: {
      joint: wingJoint,
      draw: Wing,
      icon: icons.wing,
      raised: 1,
      moves: own.wing,
      patterned: true,
      finish: PALE,
    },
    tail: { joint: tailJoint, draw: Tail, icon: icons.tail, raised: 2, moves: WAGS },
    nose: {
      joint: () => 'translate(0 6.5)',
      draw: Nose,
      icon: icons.nose,
      on: 'head',
      finish: CHERRY,
    },
    mouth: { draw: Mouth, icon: icons.mouth, on: 'head', finish: CHERRY },
  },
};
