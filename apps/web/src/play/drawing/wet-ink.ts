import type { Point } from '../../art/ink/curves.ts';
import type { Zoom } from './Zoomed.tsx';

/**
 * The stroke under way, in the `fill` of its canvas. A move paints only the newest piece, and so costs no
 * layout, and no more as the line grows. It is of one width, and takes the pen's shape when it dries.
 */
export class WetInk {
  #shown = 0;

  /** Takes the whole stroke so far, on the square. A shorter one begins another, and an empty one wipes it. */
  show(canvas: HTMLCanvasElement, points: readonly Point[], size: number, zoom: Zoom): void {
    const pen = canvas.getContext('2d');
    if (!pen) return;
    if (this.#shown === 0 || points.length <= Math.max(1, this.#shown - 1))
      this.#begin(pen, size, zoom);
    const newest = points.slice(Math.max(0, this.#shown - 1));
    this.#shown = points.length;
    pen.beginPath();
    // The first point comes twice, so that one alone makes a dot.
    for (const { x, y } of [...newest.slice(0, 1), ...newest]) pen.lineTo(x, y);
    pen.stroke();
  }

  #begin(pen: CanvasRenderingContext2D, size: number, { x, y, side }: Zoom): void {
    const { canvas } = pen;
    canvas.width = canvas.height = Math.round(canvas.clientWidth * devicePixelRatio);
    const scale = canvas.width / side;
    pen.setTransform(scale, 0, 0, scale, -x * scale, -y * scale);
    pen.strokeStyle = getComputedStyle(canvas).fill;
    pen.lineWidth = size;
    pen.lineCap = pen.lineJoin = 'round';
    this.#shown = 0;
  }
}
