import * as css from '../Beetle.module.css';
import type { Piece } from '../creature.ts';
import { DOT_EYES, faceWithEyes, plainFace } from '../faces.tsx';
import { at, pair } from '../pens.tsx';
import { oval } from '../shapes.ts';
import type { Breed } from './breeds.ts';
import { Antenna, Body, Head, Leg, Mouth, Nose, Tail, Wing } from './pieces.tsx';

type Props = Piece<Breed>;

export const body = (piece: Props) => [
  plainFace('translate(0 -32) scale(.52)'),
  at('translate(0 13) scale(.82 .72)', Body(piece)),
];

export const head = (piece: Props) =>
  at('scale(1.15)', [Head(piece), <path class={css.markDark} d={DOT_EYES} />]);

export const antenna = (piece: Props) => [
  pair('translate(8 4) scale(1.45) rotate(-12)', () => Antenna(piece)),
  plainFace('translate(0 24) scale(.72)'),
];

export const leg = (piece: Props) =>
  at(
    'translate(-34 -38) scale(1.9)',
    Leg(piece, {
      at: '0 0',
      path: 'M4 0Q20 4 22 12 19 22 13 31',
      foot: 'translate(14 33) scale(1.3)',
    }),
  );

export const wing = (piece: Props) =>
  pair('translate(2 -34) rotate(-20) scale(.72 .84)', () => Wing(piece));

export const tail = (piece: Props) =>
  at('translate(-7 3) rotate(-35)', [
    at('translate(0 4) scale(1.75 1.95)', Tail(piece)),
    <path class={css.plain} d="M-29-28H29M-32-15H32" />,
    <path class={css.plain} d={oval(0, -17, 23, 21)} />,
    plainFace('translate(0 -41) scale(.42)'),
  ]);

export const mouth = (piece: Props) => [
  faceWithEyes(),
  at('translate(0 -30) scale(2.2)', Mouth(piece)),
];

export const nose = (piece: Props) => [
  plainFace('scale(1.15)'),
  at('translate(0 6) scale(2.4)', Nose(piece)),
];
