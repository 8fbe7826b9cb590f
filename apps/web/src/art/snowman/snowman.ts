import { classes } from '../../platform/classes.ts';
import * as css from '../Beetle.module.css';
import type { Creature } from '../creature.ts';
import { DOT_EYES, eyesIcon, plainFace } from '../faces.tsx';
import { at, paint } from '../pens.tsx';
import { across, mirrored, oval, sideOf } from '../shapes.ts';
import { type Breed, breedOf } from './breeds.ts';
import { Arm, Body, Button, Eye, Hat, Head, Snowball } from './pieces.tsx';
import * as own from './snowman.module.css';

const armJoint = (index: number): string =>
  mirrored(
    index,
    index < 2 ? 'translate(52 146) rotate(8)' : 'translate(50 168) rotate(42) scale(.9)',
  );

/** Up to five go down the middle, and more in two rows. */
function buttonJoint(index: number, count: number): string {
  if (count <= 5)
    return `translate(0 ${156 + (index - (count - 1) / 2) * Math.min(18, 70 / count)})`;
  const isLastAlone = index === count - 1 && count % 2 === 1;
  return `translate(${isLastAlone ? 0 : sideOf(index) * 6} ${131 + Math.floor(index / 2) * 17}) scale(.72)`;
}

const SNOW = { wash: '#fff', isPale: true };

export const snowman: Creature<Breed> = {
  breedOf,
  dance: own.dance,
  layers: ({ girth, tilt }) => [
    { transform: `scale(${girth} 1)`, parts: ['arm', 'body', 'button'] },
    {
      transform: `translate(0 72) rotate(${tilt})`,
      parts: ['head', 'eye', 'hat'],
      moves: classes(css.swings, own.face),
    },
  ],
  parts: {
    body: {
      joint: () => 'translate(0 147)',
      draw: Body,
      icon: () => [
        plainFace('translate(0 -31) scale(.52)'),
        at('translate(0 17) scale(.6)', Snowball()),
      ],
      patterned: true,
      finish: SNOW,
    },
    head: {
      draw: Head,
      icon: (piece) =>
        at('scale(1.15)', [Head(piece), paint(DOT_EYES, css.markDark, 'translate(0 -5)')]),
      finish: SNOW,
    },
    eye: {
      joint: (index, count) =>
        `translate(${across(index, count) * (count > 2 ? 17 : 30)} -6) scale(${count > 2 ? 0.85 : 1})`,
      draw: Eye,
      icon: (piece) => [
        paint(oval(0, 0, 48, 34), classes(css.edged, css.white)),
        at('scale(.85)', eyesIcon(Eye, piece, '2.1')),
      ],
      on: 'head',
      moves: css.blinks,
      finish: { wash: '#2a1e19', nib: 'fine' },
    },
    arm: {
      joint: armJoint,
      draw: Arm,
      icon: (piece) => at('translate(-34 38) scale(1.7) rotate(-12)', Arm(piece)),
      raised: 2,
      moves: classes(css.swings, own.arm),
      finish: { nib: 'thick' },
    },
    button: {
      joint: buttonJoint,
      draw: Button,
      icon: (piece) =>
        [-19, 19].map((y) =>
          at(`translate(${y} ${y}) scale(3.1)`, [paint(oval(0, 0, 8.6), css.white), Button(piece)]),
        ),
      on: 'body',
      finish: { nib: 'fine' },
    },
    hat: {
      joint: () => 'translate(0 -25)',
      draw: Hat,
      icon: (piece) => at('translate(0 20) scale(.92 1.15)', Hat(piece)),
      over: 'head',
      moves: own.hat,
    },
  },
};
