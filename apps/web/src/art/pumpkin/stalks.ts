// Each stalk grows from the origin, and no two have the same silhouette.

import { classes } from '../../platform/classes.ts';
import * as css from '../Beetle.module.css';
import { cut, patch, trim } from '../pens.tsx';
import { MOTIFS, oval } from '../shapes.ts';
import * as own from './pumpkin.module.css';

const VINE = classes(css.limb, css.thin, own.vine);
const SIDES = ['scale(-1 1)', 'scale(1 1)'];

const bent = [
  cut('M-13 5Q-4-8-7-26Q-1-37 12-33Q6-12 13 5Q0 11-13 5z', own.wood),
  trim('M1-26Q0-10 1 2', css.pen),
];
const short = cut('M-12 5Q-6-4-7-19Q0-24 7-19Q6-4 12 5Q0 11-12 5z', own.wood);

const leaf = (place: string) => [
  cut('M0 0C4-20 26-24 42-12C32 6 12 10 0 0z', classes(css.leaf, css.fine), place),
  trim('M3-1Q18-9 31-10', css.pen, place),
];

export const leafy = [...leaf('translate(8 -8) rotate(-14)'), ...bent];

export const starry = [
  short,
  cut(MOTIFS.star, classes(css.gold, css.finest), 'translate(0 -25) scale(1.75) rotate(8)'),
];

export const curly = [cut('M6-8C24-6 40-16 34-28C26-38 16-22 32-17Q46-14 52-28', VINE), ...bent];

export const stump = [
  cut('M-19 4Q-11-8-15-28H15Q11-8 19 4Q0 12-19 4z', own.wood),
  patch(oval(0, -28, 15, 6), own.pith),
  trim('M-5-16-6 2M6-14 7 0', css.pen),
];

export const crook = [
  cut(
    'M-12 5C-8-20-8-42 14-42C34-42 36-18 22-15Q15-17 19-23C22-32 7-36 6-22Q6-6 12 5Q0 11-12 5z',
    own.wood,
  ),
];

export const crooked = [cut('M-12 5-3-10-15-21 4-42 12-36 1-23 12-12 12 5Q0 11-12 5z', own.wood)];

export const twoLeaves = [
  ...SIDES.flatMap((side) => leaf(`${side} translate(2 -16) rotate(-16) scale(.9)`)),
  short,
];

export const springs = [
  ...SIDES.map((side) => cut('M4-12C14-14 30-18 30-30C28-42 14-38 16-30Q19-25 23-30', VINE, side)),
  short,
];

export const shady = [
  cut('M-11 5Q-2-8-4-26H5Q5-8 11 5Q0 11-11 5z', own.wood),
  cut('M-36-16C-28-48 28-48 38-18Q26-26 14-18Q2-27-11-17Q-24-26-36-16z', css.leaf),
  trim('M0-38Q-9-30-11-19M0-38Q11-31 14-20', css.pen),
];

export const blossom = [
  short,
  cut(MOTIFS.flower, classes(css.white, css.finest), 'translate(2 -26) scale(2) rotate(25)'),
  patch(oval(2, -26, 5), css.gold),
];

export const pennant = [
  cut('M2-42Q20-42 40-30Q20-22 3-19z', classes(css.bright, css.fine)),
  cut('M-11 5Q-3-8-4-41Q0-46 4-41Q3-8 11 5Q0 11-11 5z', own.wood),
];

export const batty = [
  ...SIDES.map((side) =>
    cut('M4-14Q18-42 48-32Q39-28 39-18Q29-23 25-11Q15-17 6-5z', classes(css.deep, css.fine), side),
  ),
  cut('M-12 5Q-7-6-9-31L-3-24H3L9-31Q7-6 12 5Q0 11-12 5z', own.wood),
  trim(oval(-3.2, -16, 2) + oval(3.2, -16, 2), css.white),
];
