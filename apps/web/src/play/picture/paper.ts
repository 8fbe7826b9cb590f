import type { Pen } from './trace.ts';

export const LIGHT = {
  paper: '#fbf3e0',
  card: '#fffdf6',
  ink: '#33261f',
  soft: '#6b5a4c',
  line: '#e0d0b2',
  gold: '#ffd95a',
};
const DOT = 4;
const DOT_GAP = 36;

/** A sheet of dotted paper to draw on. */
export function paperOf(width: number, height: number): Pen {
  const pen = Object.assign(document.createElement('canvas'), { width, height }).getContext('2d');
  if (!pen) throw new Error('This browser gave no canvas to draw on.');
  pen.fillStyle = LIGHT.paper;
  pen.fillRect(0, 0, width, height);
  pen.strokeStyle = LIGHT.line;
  pen.lineWidth = DOT;
  pen.setLineDash([DOT, DOT_GAP - DOT]);
  for (let y = DOT_GAP / 2; y < height; y += DOT_GAP)
    pen.stroke(new Path2D(`M${(DOT_GAP - DOT) / 2} ${y}H${width}`));
  pen.setLineDash([]);
  pen.lineCap = 'round';
  pen.lineJoin = 'round';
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
