// The drawing of each part, around its own origin.

import { classes } from '../../platform/classes.ts';
import * as css from '../Beetle.module.css';
import type { Piece } from '../creature.ts';
import { tongue } from '../faces.tsx';
import { ink, markings, paint, swell } from '../pens.tsx';
import { HEAD, oval } from '../shapes.ts';
import * as own from './beetle.module.css';
import type { Breed } from './breeds.ts';
import { BODY, BODY_MARKINGS, BOOT, type LegShape, TAIL, WING, WING_MARKINGS } from './shapes.ts';

type Props = Piece<Breed>;

/**
 * The shell has no seam down its back, which would pass for a pair of folded wings. Under wings it
 * darkens and its markings fade, so that each wing stands out from it.
 */
export const Body = ({ breed, drawn, parts }: Props) => (
  <>
    {drawn && swell(BODY)}
    {ink(BODY, parts.wing ? css.deep : css.bright, drawn)}
    {drawn && [
      paint('M43-12C50 24 25 48 0 47.5-17 48-31 39-38 24-14 50 42 40 43-12z', css.shade),
      markings(breed.pattern, BODY_MARKINGS, !!parts.wing && own.faded),
      paint('M-37-10v.1M-34-18Q-29-30-18-36', css.gleam),
    ]}
  </>
);

export const Wing = ({ breed, drawn }: Props) => (
  <g transform={breed.span || undefined}>
    {drawn && swell(WING)}
    {ink(WING, css.bright, drawn)}
    {drawn && [
      paint(
        'M35.5 42C35 60 25 77 9.5 82.5Q3 84 .5 77C-4 62-5 48-4.5 36-2 78 22 88 35.5 42z',
        css.shade,
      ),
      markings(breed.pattern, WING_MARKINGS),
      paint('M22 14Q28 20 30 29', css.gleam),
    ]}
  </g>
);

export const Mouth = ({ breed, drawn }: Props) => (
  <>
    {ink(breed.smile.path, css.mouth, drawn)}
    {drawn && tongue(breed.smile)}
  </>
);

/** It comes with a smile, unless the mouth must be won. */
export const Head = ({ breed, drawn, whole }: Props) => (
  <>
    {drawn && swell(HEAD)}
    {ink(HEAD, css.pale, drawn)}
    {drawn && [
      paint(
        'M-39 2C-38-18-22-30 0-31 23-32 39-18 40 3 34-24 9-25 0-12-9-25-33-24-39 2z',
        css.bright,
      ),
      paint(HEAD, classes(css.pen, css.bold)),
      paint('M-13-25Q-7-27-2-26.5', css.gleam),
      paint(oval(-26, 13, 6.5, 4.5) + oval(27, 13, 6.5, 4.5), css.blush),
      !whole.mouth && paint(breed.smile.path, css.mouth),
      !whole.mouth && tongue(breed.smile),
    ]}
  </>
);

export const Antenna = ({ breed, drawn }: Props) => (
  <>
    {ink(breed.stalk.path, classes(css.limb, css.thin), drawn)}
    {ink(oval(0, 0, 6.5), classes(css.bright, css.fine), drawn, breed.stalk.tip)}
    {drawn && paint(oval(-1.5, -2, 1.7), css.white, breed.stalk.tip)}
  </>
);

export const Leg = ({ breed, drawn }: Props, leg: LegShape) => (
  <>
    {ink(leg.path, css.limb, drawn)}
    {ink(breed.foot, classes(css.bright, css.fine), drawn, leg.foot)}
    {drawn &&
      breed.foot === BOOT &&
      paint(
        'M-5.5 4Q6 5.5 16.5 2.5C16 8 6 8-3 8Q-5.5 7-5.5 4z',
        classes(css.pen, css.white),
        leg.foot,
      )}
  </>
);

export const Tail = ({ drawn }: Props) => (
  <>
    {ink(TAIL, css.bright, drawn)}
    {drawn && paint('M-7.5 9Q1 10 10 5L12.5 13Q7 18 0 20-5 16-7.5 9z', classes(css.pen, css.pale))}
  </>
);

export const Nose = ({ drawn }: Props) => (
  <>
    {ink(oval(0, 0, 7.5, 6), classes(css.cherry, css.fine), drawn)}
    {drawn && paint(oval(-2.5, -2, 2.3, 1.5), css.white)}
  </>
);
