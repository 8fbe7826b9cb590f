// The drawing of each part, around its own origin.

import { classes } from '../../platform/classes.ts';
import * as css from '../Beetle.module.css';
import type { Piece } from '../creature.ts';
import { assemble, at, ink, type Markings, markings, paint, swell } from '../pens.tsx';
import { oval } from '../shapes.ts';
import type { Breed } from './breeds.ts';
import * as own from './chick.module.css';

type Props = Piece<Breed>;

const BODY = 'M0-44C28-44 48-28 53-8C56 26 32 46 0 46C-32 46-56 26-53-8C-48-28-28-44 0-44z';
const SHELL =
  'M-55-14-41-4-28-17-14-5 0-17 14-5 28-17 41-4 55-14C58 24 34 46 0 46C-34 46-58 24-55-14z';
const SHELL_MARKINGS: Markings = {
  stamps: [
    [-37, 12, 0.9, 14],
    [-13, 10, 0.95, 0],
    [13, 10, 0.95, 0],
    [37, 12, 0.9, -14],
    [-22, 30, 0.8, 14],
    [0, 33, 0.85, 0],
    [22, 30, 0.8, -14],
  ],
  stripes: 'M-53 2Q0 12 53 2L51 11Q0 22-51 11zM-46 21Q0 32 46 21L39 30Q0 42-39 30z',
};

/** Fluff sticks out at each cheek. */
const HEAD =
  'M0-35C24-36 41-21 42-1L49 3 42 8 47 15 38 17C31 29 16 33 0 33C-16 33-31 29-38 17L-47 15-42 8-49 3-42-1C-41-21-24-35 0-35z';
const WING = 'M-4-8C10-14 26-24 40-24Q47-19 38-11Q47-5 35 2Q39 11 25 12C14 18 0 16-6 10z';

/** It has not quite left its painted egg. */
export const Body = ({ breed, drawn }: Props) => (
  <>
    {drawn && swell(BODY)}
    {ink(BODY, own.down, drawn)}
    {drawn && [
      paint('M-34-32Q0-14 34-32Q0-48-34-32z', own.shadow),
      paint(SHELL, classes(css.edged, css.bold, css.bright)),
      paint('M53.5-4C53 26 31 44.5 0 44.5C-16 44.5-30 39-39 30C-10 46 44 38 53.5-4z', css.shade),
      markings(breed.pattern, SHELL_MARKINGS),
    ]}
  </>
);

export const Head = ({ breed, drawn }: Props) => (
  <>
    {drawn && swell(HEAD)}
    {ink(HEAD, own.down, drawn)}
    {drawn && [
      paint('M38 14C31 28 16 31.5 0 31.5C-12 31.5-23 29-30 23C-8 31 22 29 38 14z', own.shadow),
      paint(oval(-28, 15, 7, 5) + oval(28, 15, 7, 5), css.blush),
      at('translate(0 -35)', assemble(breed.crest, drawn)),
    ]}
  </>
);

export const Beak = ({ breed, drawn }: Props) => (
  <>
    {ink(
      breed.cheeps ? 'M-10 1Q-7 16 0 17Q7 16 10 1z' : 'M-9 1Q-5 11 0 12Q5 11 9 1z',
      classes(css.orange, css.fine),
      drawn,
    )}
    {drawn &&
      breed.cheeps && [
        paint('M-7 3Q-4 12 0 12.5Q4 12 7 3z', css.markDark),
        paint(oval(0, 10.5, 3, 2), css.tongue),
      ]}
    {ink('M-13 1Q-7-8 0-8Q7-8 13 1Q6 3 0 7Q-6 3-13 1z', classes(css.orange, css.fine), drawn)}
    {drawn && paint(oval(-3, -3.5, 2.6, 1.3), css.white)}
  </>
);

export const Wing = ({ drawn }: Props) => (
  <>
    {ink(WING, own.down, drawn)}
    {drawn && paint('M38-11Q32-7 26-6M35 2Q29 4 23 3', css.pen)}
  </>
);

export const Leg = ({ drawn }: Props) =>
  ink(
    'M-3-6H3V12L17 13Q21 17 16 19L8 19 11 24Q9 29 5 26L0 20-8 25Q-14 24-11 19L-3 13z',
    classes(css.orange, css.fine),
    drawn,
  );
