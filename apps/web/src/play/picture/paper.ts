import type { Pen } from './trace.ts';

export const LIGHT = {
  paper: '#fbf3e0',
  card: '#fffdf6',
  ink: '#33261f',
  soft: '#6b5a4c',
  line: '#e0d0b2',
  gold: '#ffd95a',
};
const DOT_GAP = 36;

/** A sheet of dotted paper to draw on. */
export function paperOf(width: number, height: number): Pen {
  const pen = Object.assign(document.createElement('canvas'), { width, height }).getContext('2d');
  if (!pen) throw new Error('This browser gave no canvas to draw on.');
  pen.lineCap = 'round';
  pen.lineJoin = 'round';
  pen.fillStyle = LIGHT.paper;
  pen.fillRect(0, 0, width, height);
  pen.fillStyle = LIGHT.line;
  for (let x = DOT_GAP / 2; x < width; x += DOT_GAP) {
    for (let y = DOT_GAP / 2; y < height; y += DOT_GAP) pen.fillRect(x - 2, y - 2, 4, 4);
  }
  return pen;
}

interface Line {
  readonly x: number;
  readonly y: number;
  readonly width: number;
  /** The size in pixels, if the text fits. Longer text is set smaller. */
  readonly size: number;
  readonly family: string;
  readonly colour: string;
}

/** Writes one centred line, never wider than it may be. */
export function letter(pen: Pen, text: string, { x, y, width, size, family, colour }: Line): void {
  // Isolated, so that a right-to-left name keeps its punctuation on the proper side.
  const isolated = `\u2068${text}\u2069`;
  pen.font = `800 ${size}px ${family}`;
  const fit = Math.min(1, width / pen.measureText(isolated).width);
  pen.font = `800 ${size * fit}px ${family}`;
  pen.fillStyle = colour;
  pen.textAlign = 'center';
  pen.textBaseline = 'middle';
  pen.fillText(isolated, x, y, width);
}
