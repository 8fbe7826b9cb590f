// What each chick has on its head, from the origin at the crown. No two have the same silhouette.

import { classes } from '../../platform/classes.ts';
import * as css from '../Beetle.module.css';
import { cut, patch, trim } from '../pens.tsx';
import { MOTIFS, oval } from '../shapes.ts';

const STEM = classes(css.limb, css.thin);
const FEATHER = 'M-3 4C-13-12-9-28 0-32C9-28 13-12 3 4z';
const both = (d: string, kind: string) => [-1, 1].map((side) => cut(d, kind, `scale(${side} 1)`));

export const plume = [-42, 42, 0].map((turn) =>
  cut(FEATHER, turn ? css.deep : css.bright, `rotate(${turn}) scale(${turn ? 0.85 : 1})`),
);

export const deelyBoppers = [
  ...both('M10 4Q13-12 24-18', STEM),
  ...[-1, 1].map((side) =>
    cut(
      MOTIFS.star,
      classes(css.bright, css.finest),
      `scale(${side} 1) translate(27 -21) scale(1.4) rotate(20)`,
    ),
  ),
  cut('M-30 11Q0-17 30 11L26 15Q0-6-26 15z', classes(css.deep, css.fine)),
];

export const comb = [
  cut('M-19 7C-36-6-24-24-13-13C-18-36 8-38 7-16C18-32 36-14 19 7Q0-1-19 7z', css.bright),
  trim('M-6-18Q-7-24-3-25', css.gleam),
];

export const eggshell = [
  cut('M-34 13C-34-36 34-36 34 13L23 5 12 14 0 4-12 14-23 5z', css.bright),
  trim('M-22-5Q-18-14-9-17', css.gleam),
  trim('M0 4 5-5 1-10', css.pen),
];

export const quiff = [
  cut('M-13 4C-24-24 2-40 20-28C32-18 22-3 11-9Q17-15 11-19C2-22-2-8 9 4Q-2-1-13 4z', css.bright),
  trim('M-10-13Q-7-23 1-26', css.gleam),
];

export const spikes = [
  cut('M-22 8-36-13-17-7-19-28-5-14 3-33 9-13 25-26 20-6 37-8 22 8Q0-3-22 8z', css.bright),
];

export const bow = [
  ...both('M0-3C12-24 36-30 36-8C36 14 14 10 0-3z', css.bright),
  trim('M8-5 19-10M-8-5-19-10', css.pen),
  cut(oval(0, -3, 7.5), css.deep),
];

export const bunnyEars = [-1, 1].flatMap((side) => {
  const place = `scale(${side} 1) translate(14 4) rotate(17)`;
  return [
    cut('M-6 0C-16-18-9-38 0-38C9-38 16-18 6 2z', css.bright, place),
    trim('M0-5C-7-16-4-30 0-30C4-30 7-16 0-5z', css.pale, place),
  ];
});

export const umbrella = [
  cut('M0 2V-12M0-31v-3', STEM),
  cut('M-39-6C-32-38 32-38 39-6Q27-15 14-8Q0-17-14-8Q-27-15-39-6z', css.bright),
  patch('M0-30Q12-24 14-8Q0-17-14-8Q-12-24 0-30z', css.pale),
];

export const sprout = [
  cut('M0 2Q-3-8 2-16', STEM),
  cut('M-1-3Q-8-19-23-13Q-16 1-1-3z', classes(css.leaf, css.fine)),
  cut(MOTIFS.flower, classes(css.bright, css.finest), 'translate(6 -20) scale(1.7) rotate(25)'),
  patch(oval(6, -20, 4), css.white),
];

export const paperHat = [
  cut('M-27 0 0-33 27 0z', css.bright),
  trim('M0-31V-6', css.pen),
  cut('M-40-9Q0-3 40-9L29 10Q0 3-29 10z', css.pale),
];

export const propeller = [
  cut('M0-12V-26', STEM),
  ...both('M0-26C10-36 28-34 28-27C28-20 10-19 0-26z', classes(css.pale, css.fine)),
  cut('M-27 10C-27-22 27-22 27 10Q0 2-27 10z', css.bright),
  patch('M0-14Q10-8 10 6Q0 5-10 6Q-10-8 0-14z', css.white),
  patch(oval(0, -26, 3.5), css.deep),
];
