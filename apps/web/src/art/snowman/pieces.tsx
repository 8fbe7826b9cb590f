// The drawing of each part, around its own origin.

import { classes } from '../../platform/classes.ts';
import * as css from '../Beetle.module.css';
import type { Piece } from '../creature.ts';
import { tongue } from '../faces.tsx';
import { assemble, at, ink, type Markings, markings, paint, pair, swell } from '../pens.tsx';
import { oval, sideOf } from '../shapes.ts';
import type { Breed } from './breeds.ts';
import * as own from './snowman.module.css';

type Props = Piece<Breed>;

const BODY = 'M0-54C32-54 55-28 57 8C58 38 36 53 0 53C-36 53-58 38-57 8C-55-28-32-54 0-54z';
const HEAD = 'M0-34C24-35 41-19 41 2C41 23 23 34 0 34C-24 34-41 23-41 1C-40-19-23-34 0-34z';

/** The right half of a waistcoat, which hangs open so that the buttons are on the snow. */
const WAISTCOAT = 'M10-53C37-48 55-24 57 8Q47 22 29 25Q18 24 16 12Q12-14 10-53z';
const WAISTCOAT_MARKINGS: Markings = {
  stamps: [
    [29, -20, 0.85, 10],
    [43, -2, 0.85, -8],
    [29, 11, 0.85, 8],
  ],
  stripes: 'M13-23 43-29 48-21 14-15zM15-6 53-12 55-4 16 2zM17 11 56 5 50 14 20 19z',
};

const scarf = () => [
  paint(
    'M22-46C36-58 48-50 66-62L65-51 76-46C58-34 46-46 28-35z',
    classes(css.edged, css.bold, css.deep),
  ),
  paint('M44-53 52-54.5 56-42 48-42z', css.pale),
  paint(
    'M-35-54Q0-40 35-54Q43-47 38-38Q0-21-38-38Q-43-47-35-54z',
    classes(css.edged, css.bold, css.deep),
  ),
  paint('M-28-49-20-47-22-34-30-36zM-4-45H4V-31H-4zM28-49 20-47 22-34 30-36z', css.pale),
];

const frost = () =>
  paint('M54 22C50 42 30 51.5 0 51.5C-20 51.5-36 46-45 37C-14 50 30 46 54 22z', own.frost);

/** The body without its waistcoat, which at an icon's size would hide the snow. */
export const Snowball = () => [
  paint(BODY, classes(css.edged, css.bold, css.white)),
  frost(),
  scarf(),
];

export const Body = ({ breed, drawn }: Props) => (
  <>
    {drawn && swell(BODY)}
    {ink(BODY, css.white, drawn)}
    {drawn && [
      frost(),
      pair('', () => [
        paint(WAISTCOAT, classes(css.edged, css.bold, css.bright)),
        markings(breed.pattern, WAISTCOAT_MARKINGS),
      ]),
      at(`scale(${-Math.sign(breed.tilt)} 1)`, scarf()),
    ]}
  </>
);

/** It comes with a carrot and a smile. */
export const Head = ({ breed, drawn }: Props) => (
  <>
    {drawn && swell(HEAD)}
    {ink(HEAD, css.white, drawn)}
    {drawn && [
      paint('M39-4C42 21 23 32.5 0 32.5C-13 32.5-25 29-32 21C-10 34 34 30 39-4z', own.frost),
      paint(oval(-27, 14, 7, 5) + oval(27, 14, 7, 5), css.blush),
      at('translate(0 6) scale(.95)', [paint(breed.smile.path, css.mouth), tongue(breed.smile)]),
      at(`scale(${-Math.sign(breed.tilt)} 1)`, [
        paint('M0 2Q14 3 31 10Q14 15 0 14C-8 13-8 3 0 2z', classes(css.edged, css.orange)),
        paint('M7 3.5v4M15 13v-3.5', classes(css.pen, own.nick)),
      ]),
    ]}
  </>
);

/** A lump of coal, with a glint. */
export function Eye({ breed, drawn, index }: Props) {
  const side = sideOf(index);
  const size = breed.eyes === 'odd' ? 7 + side * 1.2 : 7;
  return (
    <>
      {ink(oval(0, 0, size, size + 1.2), classes(css.markDark, css.finest), drawn)}
      {drawn && [
        paint(
          oval(-2.2, breed.eyes === 'dreamy' ? -0.5 : -2.4, 2.7) + oval(2.6, 3.6, 1.2),
          css.white,
        ),
        breed.eyes === 'lashes' && paint('M6-2l5-1.5M4.5-5.5l4-3.5', css.pen, `scale(${side} 1)`),
        breed.eyes === 'dreamy' &&
          paint('M-8-1C-7-12 7-12 8-1Q0-7-8-1z', classes(css.edged, css.pale)),
      ]}
    </>
  );
}

const MITTEN = 'M-7 0Q-8-5-10-7C-18-11-14-20-8-15C-9-30 12-30 11-13Q10-5 7 0z';

export const Arm = ({ drawn }: Props) => (
  <>
    {ink('M0 0 18-5 30-15M18-5l9 5', classes(css.limb, own.twig), drawn)}
    {at('translate(29 -14) rotate(38)', [
      ink(MITTEN, classes(css.bright, css.fine), drawn),
      drawn && paint('M-8-3H8Q10 0 8 3H-8Q-10 0-8-3z', classes(css.edged, css.white)),
    ])}
  </>
);

export const Button = ({ drawn }: Props) => (
  <>
    {ink(oval(0, 0, 6.5), classes(css.markDark, css.finest), drawn)}
    {drawn &&
      paint([-2.2, 2.2].map((x) => oval(x, -2.2, 1.2) + oval(x, 2.2, 1.2)).join(''), css.white)}
  </>
);

export const Hat = ({ breed, drawn }: Props) => assemble(breed.hat, drawn);
