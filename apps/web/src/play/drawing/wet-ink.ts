import { distance, type Point } from '../../art/ink/curves.ts';
import { inkAlong } from '../../art/ink/nib.ts';
import type { Zoom } from './Zoomed.tsx';

/** In widths of the line. It hides where each piece lands and lifts. */
const OVERLAP = 6;

/** The last point that is so far along the line from its end, or else the first. */
function backFromEnd(points: readonly Point[], length: number): number {
  let [at, left] = [points.length - 1, length];
  for (; at > 0 && left > 0; at--) {
    const [from, to] = [points[at - 1], points[at]];
    if (from && to) left -= distance(from, to);
  }
  return at;
}

/**
 * The stroke under way, in the `fill` of its canvas. A move paints only the newest piece,
 * and so costs no layout, and no more as the line grows.
 */
export class WetInk {
  /** The point at which the next piece begins. */
  #from = 0;
  #shown = 0;

  /** Takes the whole stroke so far, on the square. A shorter one begins another, and an empty one wipes it. */
  show(canvas: HTMLCanvasElement, points: readonly Point[], size: number, zoom: Zoom): void {
    const pen = canvas.getContext('2d');
    if (!pen) return;
    if (this.#shown === 0 || points.length <= Math.max(1, this.#shown - 1)) this.#begin(pen, zoom);
    this.#shown = points.length;
    if (points.length === 0) return;
    // A line begins as a dot, which is wider.
    if (this.#from === 0) pen.clearRect(zoom.x, zoom.y, zoom.side, zoom.side);
    const newest = points.slice(this.#from);
    pen.fill(new Path2D(inkAlong(newest, size)));
    this.#from += backFromEnd(newest, size * OVERLAP);
  }

  #begin(pen: CanvasRenderingContext2D, { x, y, side }: Zoom): void {
    const { canvas } = pen;
    canvas.width = canvas.height = Math.round(canvas.clientWidth * devicePixelRatio);
    const scale = canvas.width / side;
    pen.setTransform(scale, 0, 0, scale, -x * scale, -y * scale);
    pen.fillStyle = getComputedStyle(canvas).fill;
    this.#from = 0;
  }
}
