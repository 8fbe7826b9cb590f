/** The corner and the side of the square that a creature is drawn in. */
export const SQUARE_BOX = { x: -103, y: -3, side: 206 };

/** An ellipse as path data, so that every outline can be drawn in by the same animation. */
export const oval = (x: number, y: number, rx: number, ry = rx): string =>
  `M${x} ${y - ry}a${rx} ${ry} 0 1 0 0 ${2 * ry}a${rx} ${ry} 0 1 0 0 ${-2 * ry}z`;

/** Markings, each about 18 units wide and centred on the origin. */
export const MOTIFS = {
  spot: oval(0, 0, 8),
  star: 'M0-9 2.7-3.2 9-2.5 4.3 1.8 5.6 8 0 4.9-5.6 8-4.3 1.8-9-2.5-2.7-3.2z',
  stripe: 'M-14-4.5Q0-1.5 14-4.5V3.5Q0 6.5-14 3.5z',
  diamond: 'M0-10Q3-4 8 0 3 4 0 10-3 4-8 0-3-4 0-10z',
  moon: 'M2-8.5A8.5 8.5 0 1 0 8.5 3 7 7 0 0 1 2-8.5z',
  zigzag: 'M-10-5-5 0 0-6 5 0 10-5V2L5 7 0 1-5 7-10 2z',
  heart: 'M0 8C-14-1-6-12 0-4 6-12 14-1 0 8z',
  ring: `${oval(0, 0, 8)}M0-4a4 4 0 1 1 0 8 4 4 0 1 1 0-8z`,
  drop: 'M0-10C3-5 6.5-1 6.5 3a6.5 6 0 0 1-13 0C-6.5-1-3-5 0-10z',
  flower:
    'M-1.5-1.5C-10-12 10-12 1.5-1.5 12-10 12 10 1.5 1.5 10 12-10 12-1.5 1.5-12 10-12-10-1.5-1.5z',
  triangle: 'M0-8 8 6H-8z',
  bolt: 'M3-10-7 2H-1L-3 10 7-2H1z',
} as const;

export const HEAD = 'M0-31C23-32 39-18 40 3 40 22 22 31 0 31-23 31-40 22-39 2-38-18-22-30 0-31z';

/** -1 for the first of a pair, which is on the left, and 1 for the second. */
export const sideOf = (index: number): number => (index % 2 ? 1 : -1);

/** A joint on the right, or its mirror image for the first of a pair. */
export const mirrored = (index: number, joint: string): string =>
  `scale(${sideOf(index)} 1) ${joint}`;

/** How many places right of the middle it is in a row, which fills in pairs from its ends. */
export const across = (index: number, count: number): number =>
  sideOf(index) * ((count - 1) / 2 - Math.floor(index / 2));
