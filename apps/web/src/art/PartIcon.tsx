import type { Part } from '@beetle/engine';
import type { ComponentChildren } from 'preact';
import type { Placed } from '../platform/classes.ts';
import { memo } from '../platform/memo.tsx';
import * as css from './Beetle.module.css';
import { type Breed, LADYBIRD } from './breeds.ts';
import { Picture } from './Picture.tsx';
import { Antenna, Body, Eye, Head, Leg, Mouth, Nose, Tail, Wing } from './pieces.tsx';
import { HEAD, oval } from './shapes.ts';

const DOT_EYES = oval(-14, -3, 4.5, 5.5) + oval(14, -3, 4.5, 5.5);

const at = (transform: string, drawing: ComponentChildren) => (
  <g transform={transform}>{drawing}</g>
);

const pair = (transform: string, drawing: () => ComponentChildren) =>
  [-1, 1].map((side) => at(`scale(${side} 1) ${transform}`, drawing()));

/** A plain face, for the parts that only make sense on one. */
const plainFace = (transform: string) =>
  at(transform, [
    <path class={css.plain} d={HEAD} />,
    <path class={css.plainMark} d={`${DOT_EYES}M-12 17Q0 24 12 17 0 32-12 17z`} />,
  ]);

const PICTURES: Readonly<
  Record<Part, (piece: { breed: Breed; drawn: boolean }) => ComponentChildren>
> = {
  body: (piece) => [
    plainFace('translate(0 -32) scale(.52)'),
    at('translate(0 13) scale(.82 .72)', <Body {...piece} />),
  ],
  head: (piece) =>
    at('scale(1.15)', [<Head {...piece} />, <path class={css.markDark} d={DOT_EYES} />]),
  eye: (piece) =>
    [-1, 1].map((side) =>
      at(`translate(${side * 23} 0) scale(1.9 2.1)`, <Eye {...piece} side={side} />),
    ),
  antenna: (piece) => [
    pair('translate(8 4) scale(1.45) rotate(-12)', () => <Antenna {...piece} />),
    plainFace('translate(0 24) scale(.72)'),
  ],
  leg: (piece) =>
    at(
      'translate(-34 -38) scale(1.9)',
      <Leg
        {...piece}
        leg={{
          at: '0 0',
          path: 'M4 0Q20 4 22 12 19 22 13 31',
          foot: 'translate(14 33) scale(1.3)',
        }}
      />,
    ),
  wing: (piece) => pair('translate(2 -34) rotate(-20) scale(.72 .84)', () => <Wing {...piece} />),
  tail: (piece) =>
    at('translate(-7 3) rotate(-35)', [
      at('translate(0 4) scale(1.75 1.95)', <Tail {...piece} />),
      <path class={css.plain} d="M-29-28H29M-32-15H32" />,
      <path class={css.plain} d={oval(0, -17, 23, 21)} />,
      plainFace('translate(0 -41) scale(.42)'),
    ]),
  mouth: (piece) => [
    at('scale(1.15)', [
      <path class={css.plain} d={HEAD} />,
      <path class={css.plainMark} d={DOT_EYES} transform="translate(0 -9)" />,
    ]),
    at('translate(0 -30) scale(2.2)', <Mouth {...piece} />),
  ],
  nose: (piece) => [plainFace('scale(1.15)'), at('translate(0 6) scale(2.4)', <Nose {...piece} />)],
};

/** A small picture of one part, in the colour of the player around it, if there is one. */
export const PartIcon = memo(
  ({
    part,
    breed = LADYBIRD,
    class: placed,
  }: { readonly part: Part; readonly breed?: Breed } & Placed) => (
    <Picture viewBox="-50 -50 100 100" class={placed}>
      {PICTURES[part]({ breed, drawn: true })}
    </Picture>
  ),
);
