// Each hat sits on the origin, and no two have the same silhouette.

import { classes } from '../../platform/classes.ts';
import * as css from '../Beetle.module.css';
import { cut, patch, trim } from '../pens.tsx';
import { MOTIFS, oval } from '../shapes.ts';
import * as own from './snowman.module.css';

const CUFF = 'M-33-9Q0-16 33-9Q39-2 34 6Q0 0-34 6Q-39-2-33-9z';
const BRIM = 'M-42 0Q-43-7-32-6Q0-2 32-6Q43-7 42 0Q38 6 0 6Q-38 6-42 0z';

export const topHat = [
  cut('M-22 0-27-40Q0-48 27-40L22 0z', css.bright),
  patch('M-23.7-15Q0-10 23.7-15L22-1H-22z', css.deep),
  trim('M-19-35-17.5-22', css.gleam),
  cut(BRIM, css.bright),
  patch('M14-10Q10-21 1-21Q2-11 14-10Q26-10 30-20Q19-22 14-10z', css.leaf),
  patch(oval(14, -10, 4), css.cherry),
];

export const wizard = [
  cut('M-26 0Q-14-22-6-40Q4-52 28-38Q14-39 13-30Q17-14 26 0z', css.bright),
  trim(MOTIFS.star, css.gold, 'translate(0 -19) rotate(12)'),
  cut('M-50 5Q-30-9 0-8Q30-9 50 3Q30 8 0 6Q-30 9-50 5z', css.deep),
  patch(MOTIFS.star, css.gold, 'translate(32 -35) scale(.9)'),
];

export const bobble = [
  cut('M-31-4C-32-42 32-42 31-4z', css.bright),
  trim('M-25-19Q0-26 25-19', classes(css.gleam, own.knit)),
  cut(CUFF, css.pale),
  trim('M-24-8v9M-12-10v9M0-10v9M12-10v9M24-8v9', css.pen),
  cut(oval(0, -38, 9.5), css.white),
];

export const bucket = [
  cut('M-29 2-21-35Q0-41 21-35L29 2z', css.bright),
  trim('M-23-25Q0-30 23-25', css.pen),
  trim('M-18-19-20-11', css.gleam),
  cut('M-32-5Q0-11 32-5Q36 0 33 4Q0-1-33 4Q-36 0-32-5z', css.deep),
  cut('M22-19C52-32 58 4 33 0', classes(css.limb, css.thin)),
  patch(oval(21, -19, 3), css.white),
];

export const nightcap = [
  cut('M-30-5C-28-44 30-56 50-10Q38-24 27-24L30-5z', css.bright),
  trim('M-18-22Q-11-32 0-34', css.gleam),
  cut(CUFF, css.white),
  cut(oval(51, -5, 9), css.white),
];

export const viking = [
  ...[-1, 1].map((side) =>
    cut('M24-6C50-6 57-26 47-44C45-30 38-23 20-21z', own.horn, `scale(${side} 1)`),
  ),
  cut('M-31-3C-31-42 31-42 31-3z', css.bright),
  patch('M-5-32H5L6-6H-6z', css.deep),
  trim('M-22-15Q-20-22-14-25', css.gleam),
  cut('M-33-7Q0-13 33-7L34 4Q0-1-34 4z', css.deep),
  trim([-24, -8, 8, 24].map((x) => oval(x, Math.abs(x) / 8 - 5, 2.2)).join(''), css.gold),
];

export const earmuffs = [
  cut('M-44 18C-48-36 48-36 44 18L36 16C38-23-38-23-36 16z', css.deep),
  ...[-1, 1].flatMap((side) => [
    cut(oval(side * 43, 22, 12.5, 16), css.bright),
    trim(MOTIFS.heart, css.white, `translate(${side * 43} 22) scale(.75)`),
  ]),
];

export const bowler = [
  cut('M14-20Q22-26 27-34', classes(css.limb, css.thin)),
  cut('M-26 0C-30-40 30-40 26 0z', css.bright),
  patch('M-26-11Q0-6 26-11V0H-26z', css.deep),
  trim('M-17-17Q-14-24-7-25', css.gleam),
  cut('M-39-9Q-34-3 0-3Q34-3 39-9C45 2 30 6 0 6C-30 6-45 2-39-9z', css.bright),
  patch(MOTIFS.flower, css.white, 'translate(30 -36) scale(1.25) rotate(20)'),
  patch(oval(30, -36, 3), css.gold),
];

export const souwester = [
  cut('M-27-6C-27-40 27-40 27-6z', css.bright),
  trim('M0-31V-12M-13-28Q-17-20-17-11M13-28Q17-20 17-11', css.pen),
  cut('M-27-10Q0-17 27-10Q45 0 54 20Q42 22 36 11Q0-4-36 11Q-42 22-54 20Q-45 0-27-10z', css.bright),
  trim('M-40 5Q-34-2-26-5', css.gleam),
];

export const crown = [
  cut('M-27 3-35-32-16-17 0-39 16-17 35-32 27 3Q0-2-27 3z', css.gold),
  patch('M-29.3-8Q0-13 29.3-8L27 3Q0-2-27 3z', css.bright),
  cut(oval(-35, -33, 4.5) + oval(0, -41, 5) + oval(35, -33, 4.5), classes(css.bright, css.fine)),
  patch(MOTIFS.diamond, css.bright, 'translate(0 -20) scale(.6)'),
];

export const party = [
  cut('M-23 0 0-43 23 0z', css.bright),
  patch('M-8-28 11-22 15-15-12-20z', css.pale),
  cut(
    'M-27-4Q-20-12-13-7Q-7-14 0-8Q7-14 13-7Q20-12 27-4Q31 4 20 4Q0-1-20 4Q-31 4-27-4z',
    css.white,
  ),
  cut(MOTIFS.flower, classes(css.gold, css.fine), 'translate(0 -41) rotate(45)'),
];

export const cowboy = [
  cut('M-24-2-20-34Q-14-43 0-34Q14-43 20-34L24-2z', css.bright),
  patch('M-22.5-14Q0-9 22.5-14L24-2H-24z', css.deep),
  cut('M-54-21Q-44-4 0-4Q44-4 54-21C62 0 34 7 0 7C-34 7-62 0-54-21z', css.bright),
  patch(MOTIFS.star, css.gold, 'translate(0 -20) scale(.85)'),
];
