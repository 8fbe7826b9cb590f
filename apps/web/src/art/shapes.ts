/** An ellipse as path data, so that every outline can be drawn in by the same animation. */
export const oval = (x: number, y: number, rx: number, ry = rx): string =>
  `M${x} ${y - ry}a${rx} ${ry} 0 1 0 0 ${2 * ry}a${rx} ${ry} 0 1 0 0 ${-2 * ry}z`;

/** Shell markings, each about 18 units wide and centred on the origin. */
export const MOTIFS = {
  spot: oval(0, 0, 8),
  star: 'M0-9 2.7-3.2 9-2.5 4.3 1.8 5.6 8 0 4.9-5.6 8-4.3 1.8-9-2.5-2.7-3.2z',
  stripe: 'M-10-3Q0 0 10-4 13-1 10 2 0 6-10 3-13 0-10-3z',
  diamond: 'M0-10Q3-4 8 0 3 4 0 10-3 4-8 0-3-4 0-10z',
  moon: 'M2-8.5A8.5 8.5 0 1 0 8.5 3 7 7 0 0 1 2-8.5z',
  zigzag: 'M-11 0-5.5-5 0 0 5.5-5 11 0V4L5.5-1 0 4-5.5-1-11 4z',
  heart: 'M0 8C-14-1-6-12 0-4 6-12 14-1 0 8z',
  ring: `${oval(0, 0, 8)}M0-5a5 5 0 1 1 0 10 5 5 0 1 1 0-10z`,
  drop: 'M0-10C3-5 6.5-1 6.5 3a6.5 6 0 0 1-13 0C-6.5-1-3-5 0-10z',
  flower: 'M-3-3C-8-11 8-11 3-3 11-8 11 8 3 3 8 11-8 11-3 3-11 8-11-8-3-3z',
  triangle: 'M0-8 8 6H-8z',
  bolt: 'M3-10-7 2H-1L-3 10 7-2H1z',
} as const;

/** Each antenna is a stalk from the origin, and the place where its tip sits. */
export const STALKS = {
  bow: { path: 'M0 0C1-12 8-22 21-24', tip: 'translate(23 -24)' },
  curl: { path: 'M0 0C0-12 6-24 15-23 23-21 18-10 12-15 7-20 18-28 29-23', tip: 'translate(33 -21)' },
  spring: { path: 'M0 0 1-9 10-9 8-18 17-17 18-23', tip: 'translate(20 -26)' },
  droop: { path: 'M0 0C1-24 20-34 32-20', tip: 'translate(35 -16)' },
} as const;

export const SMILES = {
  grin: { path: 'M-11 13Q0 16 11 13C10 28-10 28-11 13z', tongue: true },
  wide: { path: 'M-14 13Q0 26 14 13 0 29-14 13z', tongue: false },
  cheer: { path: 'M-8 15Q0 17 9 13C11 28-7 29-8 15z', tongue: true },
  smirk: { path: 'M-8 18Q5 24 14 12 7 27-8 18z', tongue: false },
} as const;

export const HEAD = 'M0-31C23-32 39-18 40 3 40 22 22 31 0 31-23 31-40 22-39 2-38-18-22-30 0-31z';
export const BODY = 'M0-46C27-47 45-26 46 1 46 29 25 49 0 49-26 50-46 28-45 0-45-26-27-45 0-46z';
export const WING = 'M0 0C22-7 43 10 43 38 43 60 29 78 9 84 3 85 1 82 0 76-3 52-3 24 0 0z';
export const TAIL = 'M-11-4C-12 12-2 25 13 24 19 23 23 19 24 13 15 18 9 10 11-4z';
export const BOOT = 'M-5-5Q0-8 5-5C10-7 17-4 17 2 17 8 6 8-3 8-8 7-7 0-5-5z';

/** A right-hand leg: where it joins the body, its line from there, and where its boot goes. */
export const LEGS = {
  front: { at: '35 98', path: 'M0 0Q14 1 23-4 29-9 31-18', foot: 'translate(32 -21) scale(1 -1) rotate(22)' },
  middle: { at: '43 123', path: 'M0 0Q14-8 25-6 31-3 34 4', foot: 'translate(35 8) rotate(-16)' },
  back: { at: '32 155', path: 'M0 0Q16 0 25 8 29 14 29 22', foot: 'translate(29 26) rotate(-4)' },
} as const;
