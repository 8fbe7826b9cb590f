import { classes } from '../../platform/classes.ts';
import * as css from '../Beetle.module.css';
import type { Creature } from '../creature.ts';
import { DOT_EYES, eyesIcon } from '../faces.tsx';
import { at, paint } from '../pens.tsx';
import { across, sideOf } from '../shapes.ts';
import { type Breed, breedOf } from './breeds.ts';
import { Body, Eye, Mouth, Nose, Stalk, Tooth } from './pieces.tsx';
import * as own from './pumpkin.module.css';
import { BODY, LIPS } from './shapes.ts';

/** Where the corners of the mouth are, below the middle of the body. */
const MOUTH_Y = 23;

function eyeJoint(index: number, count: number): string {
  if (count === 2) return `translate(${sideOf(index) * 33} -4)`;
  return `translate(${across(index, count) * 37} -8) scale(.82)`;
}

/** The upper lip takes four teeth, and the lower one the rest. */
function toothJoint(index: number, count: number): string {
  const lower = Math.max(0, count - 4);
  const isUpper = index < count - lower;
  const [nth, row] = isUpper ? [index, count - lower] : [index - count + lower, lower];
  const x = (nth - (row - 1) / 2) * (isUpper ? 16 : 13);
  const depth = isUpper ? LIPS.upper : LIPS.lower;
  const y = MOUTH_Y + depth * (1 - (x / LIPS.corner) ** 2);
  const slope = (Math.atan((-2 * depth * x) / LIPS.corner ** 2) * 180) / Math.PI;
  const turn = Math.round(slope * 0.8) + (isUpper ? 0 : 180);
  return `translate(${x} ${y.toFixed(1)}) rotate(${turn}) scale(${isUpper ? 1 : 0.8})`;
}

/** A plain pumpkin, for the icons of parts that only make sense on one. */
const plain = (transform: string) => paint(BODY, classes(css.edged, own.rind), transform);

const HOLLOW = { wash: '#54260f', nib: 'fine' } as const;

export const pumpkin: Creature<Breed> = {
  breedOf,
  dance: own.dance,
  layers: ({ build, tilt }) => [
    {
      transform: `translate(0 198) scale(${build}) translate(0 -85) rotate(${tilt})`,
      parts: ['body', 'stalk', 'eye', 'nose', 'mouth', 'tooth'],
      moves: own.face,
    },
  ],
  parts: {
    body: {
      draw: Body,
      icon: (piece) => at('translate(0 -3) scale(.52)', Body(piece)),
      patterned: true,
      finish: { wash: '#ff9a2e', isPale: true },
    },
    stalk: {
      joint: () => 'translate(0 -66)',
      draw: Stalk,
      icon: (piece) => [
        plain('translate(0 27) scale(.42 .3)'),
        at('translate(-3 4) scale(1.15 1.3)', Stalk(piece)),
      ],
      over: 'body',
      moves: classes(css.swings, own.stalk),
      finish: { wash: '#7d9c36' },
    },
    eye: {
      joint: eyeJoint,
      draw: Eye,
      icon: (piece) => eyesIcon(Eye, piece, '1.25 1.45'),
      on: 'body',
      moves: css.blinks,
      finish: { wash: '#fff3a6', nib: 'fine' },
    },
    nose: {
      joint: () => 'translate(0 17)',
      draw: Nose,
      icon: (piece) => [
        plain('scale(.52)'),
        paint(DOT_EYES, own.crease, 'translate(0 -12) scale(1.5)'),
        at('translate(0 6) scale(2.3)', Nose(piece)),
      ],
      on: 'body',
      finish: HOLLOW,
    },
    mouth: {
      joint: () => `translate(0 ${MOUTH_Y})`,
      draw: Mouth,
      icon: (piece) => [plain('scale(.52)'), at('translate(0 -8) scale(.72 .8)', Mouth(piece))],
      on: 'body',
      finish: HOLLOW,
    },
    tooth: {
      joint: toothJoint,
      draw: Tooth,
      icon: (piece) => [
        plain('scale(.54)'),
        at('translate(0 -22) scale(.95 1.25)', Mouth({ ...piece, drawn: true })),
        [-1, 1].map((side) =>
          at(`translate(${side * 13} -11) rotate(${-side * 7}) scale(1.9 2.3)`, Tooth(piece)),
        ),
      ],
      on: 'body',
      moves: own.tooth,
      finish: { wash: '#fff', nib: 'fine' },
    },
  },
};
