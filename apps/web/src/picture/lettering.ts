import type { Pen } from './trace.ts';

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
