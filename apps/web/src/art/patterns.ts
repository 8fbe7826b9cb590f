import type { Look } from '@beetle/engine';
import { MOTIFS } from './shapes.ts';

/** What tells a player's creature from the others without colour. They keep it from one creature to the next. */
export interface Pattern {
  readonly name: keyof typeof MOTIFS;
  readonly path: string;
  /** Whether the markings are dark, as they must be on a light colour. */
  readonly isDark: boolean;
}

const pattern = (name: Pattern['name'], tone: 'dark' | 'light'): Pattern => ({
  name,
  path: MOTIFS[name],
  isDark: tone === 'dark',
});

const PATTERNS = [
  pattern('spot', 'dark'),
  pattern('star', 'light'),
  pattern('stripe', 'dark'),
  pattern('diamond', 'light'),
  pattern('moon', 'light'),
  pattern('zigzag', 'dark'),
  pattern('heart', 'light'),
  pattern('ring', 'dark'),
  pattern('drop', 'light'),
  pattern('flower', 'light'),
  pattern('triangle', 'light'),
  pattern('bolt', 'light'),
] as const;

/** The row for a look, in a table with one for each. */
export const rowFor = <Row>(rows: readonly [Row, ...Row[]], look: Look): Row =>
  rows[look.beetle] ?? rows[0];

export const patternOf = (look: Look): Pattern => rowFor(PATTERNS, look);

/** A very large hall tells twins apart by the shape of their wings. A creature with no such choice leans the other way. */
export const leanOf = (look: Look, tilt: number): number => (look.shapes.wing === 1 ? -tilt : tilt);
