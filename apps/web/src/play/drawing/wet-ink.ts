import { distance, type Point } from '../../art/ink/curves.ts';
import { inkAlong } from '../../art/ink/nib.ts';

/** In widths of the line. The overlap hides where each piece lands and lifts. */
const PIECE = 18;
const OVERLAP = 6;

/** The last point that is so far along the line from its end, or else -1. */
function backFromEnd(points: readonly Point[], length: number): number {
  let left = length;
  for (const [back, point] of [...points].reverse().entries()) {
    left -= distance(point, points[points.length - back] ?? point);
    if (left <= 0) return points.length - 1 - back;
  }
  return -1;
}

/** The stroke under way. It is laid down in pieces, so that a move costs the same however long the line has grown. */
export class WetInk {
  #piece: SVGPathElement | null = null;
  /** The point at which the newest piece begins. */
  #from = 0;

  /** Takes the whole stroke so far. One point begins another, and none wipes it. */
  show(group: SVGGElement, points: readonly Point[], size: number): void {
    if (points.length <= Math.max(1, this.#from)) {
      group.replaceChildren();
      this.#begin(0);
    }
    if (points.length === 0) return;
    const newest = points.slice(this.#from);
    this.#piece ??= group.appendChild(
      document.createElementNS('http://www.w3.org/2000/svg', 'path'),
    );
    this.#piece.setAttribute('d', inkAlong(newest, size));
    if (backFromEnd(newest, size * PIECE) > 0)
      this.#begin(this.#from + backFromEnd(newest, size * OVERLAP));
  }

  #begin(from: number): void {
    this.#piece = null;
    this.#from = from;
  }
}
