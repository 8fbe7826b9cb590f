import type { Markings } from '../pens.tsx';
import { oval } from '../shapes.ts';

export const BODY_MARKINGS: Markings = {
  stamps: [
    [0, -17, 1, 0],
    [-23, -5, 0.95, -14],
    [24, -5, 0.95, 12],
    [0, 9, 1.1, 0],
    [-24, 21, 0.85, 14],
    [24, 21, 0.85, -14],
    [0, 34, 0.85, 0],
  ],
  stripes:
    'M-39-23Q0-9 39-23L43-14Q0 2-43-14zM-45 0Q0 15 46 0L45 10Q0 26-44 10zM-40 23Q0 38 40 23L34 32Q0 46-34 32z',
};

export const WING_MARKINGS: Markings = {
  stamps: [
    [11, 26, 0.95, 24],
    [22, 46, 1.05, 14],
    [9, 65, 0.85, 30],
  ],
  stripes:
    'M-4 20Q14 24 29 15L33 23Q16 33-5 29zM-5 42Q18 47 37 37L36 47Q18 56-5 51zM-3 64Q14 68 32 61L26 70Q12 75-2 72z',
};

/** Each antenna is a stalk from the origin, and the place where its tip sits. */
export const STALKS = {
  bow: { path: 'M0 0C1-12 8-22 21-24', tip: 'translate(23 -24)' },
  curl: {
    path: 'M0 0C0-12 6-24 15-23 23-21 18-10 12-15 7-20 18-28 29-23',
    tip: 'translate(33 -21)',
  },
  spring: { path: 'M0 0 1-9 10-8 9-17 18-15 20-21', tip: 'translate(23 -24)' },
  droop: { path: 'M0 0C1-24 20-34 32-20', tip: 'translate(35 -16)' },
} as const;

export const BODY = 'M0-46C27-47 45-26 46 1 46 29 25 49 0 49-26 50-46 28-45 0-45-26-27-45 0-46z';
export const WING = 'M0 0C20-4 37 14 37 40 37 60 26 78 10 84 4 86 1 83-1 77-8 54-7 22 0 0z';
export const TAIL = 'M-11-4C-12 12-2 25 13 24 19 23 23 19 24 13 15 18 9 10 11-4z';
export const BOOT = 'M-5-5Q0-8 5-5C10-7 17-4 17 2 17 8 6 8-3 8-8 7-7 0-5-5z';

export const FEET = [
  BOOT,
  oval(3, 1, 7.5),
  'M-4-5Q3-8 6-4L17-7 12 0 19 4 10 5 11 11Q-8 9-4-5z',
  'M-4-4Q6-6 20-10 15-3 21 1 15 4 18 11 4 8-4 5z',
];

/** Wings as they come, long, round and spread. */
export const SPANS = ['', 'scale(.78 1.12)', 'scale(1.2 .76)', 'rotate(-27) scale(.95)'];

/** A right-hand leg: where it joins the body, its line from there, and where its boot goes. */
export interface LegShape {
  readonly at: string;
  readonly path: string;
  readonly foot: string;
}

export const LEGS = {
  front: {
    at: '33 95',
    path: 'M0 0Q9-13 19-15 27-16 34-12',
    foot: 'translate(38 -10) rotate(-58) scale(1.1)',
  },
  middle: {
    at: '41 120',
    path: 'M0 0Q13-9 25-8 32-6 35 0',
    foot: 'translate(37 4) rotate(-30) scale(1.1)',
  },
  upper: {
    at: '41 114',
    path: 'M0 0Q13-8 24-8 31-7 35-4',
    foot: 'translate(38 -1) rotate(-40) scale(1.1)',
  },
  lower: {
    at: '41 140',
    path: 'M0 0Q13-4 23-1 29 2 31 8',
    foot: 'translate(33 12) rotate(-20) scale(1.1)',
  },
  back: {
    at: '29 161',
    path: 'M0 0Q12 2 18 9 21 14 21 20',
    foot: 'translate(21 25) rotate(-6) scale(1.1)',
  },
} as const;

const LEG_ROWS = [
  [LEGS.back],
  [LEGS.front, LEGS.back],
  [LEGS.front, LEGS.middle, LEGS.back],
  [LEGS.front, LEGS.upper, LEGS.lower, LEGS.back],
];

export const legAt = (index: number, count: number): LegShape =>
  LEG_ROWS[Math.ceil(count / 2) - 1]?.[Math.floor(index / 2)] ?? LEGS.back;
