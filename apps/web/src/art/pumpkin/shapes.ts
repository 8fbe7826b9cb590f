import type { Markings } from '../pens.tsx';
import { oval } from '../shapes.ts';

export const BODY =
  'M0-64C10-73 30-73 42-66C72-72 92-40 92 0C92 40 74 72 44 66C32 75 10 75 0 69C-10 75-32 75-44 66C-74 72-92 40-92 0C-92-40-72-72-42-66C-30-73-10-73 0-64z';

/** The creases on the right. */
export const RIBS = 'M58-36C72-6 68 44 44 66C61 40 65-4 58-36zM28-30Q36 20 20 71Q31 20 28-30z';

export const HEADSCARF =
  'M0-64C10-73 30-73 42-66C63-70 79-56 87-33H-87C-79-56-63-70-42-66C-30-73-10-73 0-64z';

export const HEM = 'M-86-35H86Q91-31 89-27Q0-24-89-27Q-91-31-86-35z';

export const HEADSCARF_MARKINGS: Markings = {
  stamps: [
    [-64, -45, 0.9, -24],
    [-43, -51, 1, -10],
    [-20, -48, 1, 6],
    [20, -48, 1, -6],
    [43, -51, 1, 10],
    [64, -45, 0.9, 24],
  ],
  stripes: [-1, 1]
    .map(
      (s) =>
        `M${s * 14}-68 ${s * 24}-69 ${s * 28}-34 ${s * 16}-34zM${s * 36}-66 ${s * 45}-65 ${s * 53}-34H${s * 42}zM${s * 56}-64 ${s * 64}-60 ${s * 77}-34H${s * 66}z`,
    )
    .join(''),
};

export const BUILDS = { round: '.96 .98', tall: '.86 1.04', squat: '1.04 .9' } as const;

/** The right eye, with room for a pupil at the origin. */
export const EYES = {
  triangle: 'M0-19Q15-7 19 13Q0 18-19 13Q-15-7 0-19z',
  star: 'M0-20 8-10 21-6 13 5 14 18 0 14-14 18-13 5-21-6-8-10z',
  round: oval(0, 0, 16),
  diamond: 'M0-18Q12-10 20 1Q12 12 0 19Q-12 12-20 1Q-12-10 0-18z',
  sleepy: 'M-18-9Q0-17 18-7C20 22-20 22-18-9z',
  leaf: 'M-17 12C-18-10-2-20 16-19C21 4 12 20-17 12z',
  heart: 'M0 18C-32-2-13-27 0-11C13-27 32-2 0 18z',
  drop: 'M2-21C8-11 16-6 16 3C16 20-16 20-16 3C-16-7-5-11 2-21z',
  arch: 'M-17 12C-20-25 20-25 17 12Q0 15-17 12z',
  square: 'M-14-13 16-17 15 13-15 14z',
} as const;

export const NOSES = {
  triangle: 'M0-8 8 6H-8z',
  round: oval(0, 0, 7, 6),
  diamond: 'M0-8 7 0 0 8-7 0z',
  heart: 'M0 7C-14-1-6-11 0-4 6-11 14-1 0 7z',
} as const;

/** As they hang from the upper lip. */
export const TEETH = {
  square: 'M-6 0H6V8Q6 10 4 10H-4Q-6 10-6 8z',
  round: 'M-6 0H6C7.5 13.5-7.5 13.5-6 0z',
  fang: 'M-6.5 0H6.5Q5 8 0 12Q-5 8-6.5 0z',
} as const;

/** The lips are two parabolas that meet at the corners, so that a tooth can be put anywhere on one. */
export const LIPS = { corner: 45, upper: 9, lower: 39 };

export const MOUTH = `M${-LIPS.corner} 0Q0 ${2 * LIPS.upper} ${LIPS.corner} 0Q0 ${2 * LIPS.lower} ${-LIPS.corner} 0z`;
