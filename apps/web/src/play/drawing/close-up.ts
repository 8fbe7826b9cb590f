import { SQUARE } from '@beetle/engine';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { WHOLE, type Zoom } from './Zoomed.tsx';

/** A part is brought near enough to fill this much of the pad, within these bounds. */
const FILL = 0.56;
const MOST_ZOOM = 2.8;
const LEAST_ZOOM = 1.15;

/** Null while the square has no size, or its art has not arrived. */
function closeUpIn(square: Element, fill: number): Zoom | null {
  const whole = square.getBoundingClientRect();
  const part = square.querySelector('[data-guided]')?.getBoundingClientRect();
  if (!part || !whole.width) return null;
  const scale = SQUARE / whole.width;
  const side = Math.max(SQUARE / MOST_ZOOM, (Math.max(part.width, part.height) * scale) / fill);
  if (side > SQUARE / LEAST_ZOOM) return WHOLE;
  const from = (middle: number) => Math.max(0, Math.min(SQUARE - side, middle * scale - side / 2));
  return {
    x: from(part.x + part.width / 2 - whole.x),
    y: from(part.y + part.height / 2 - whole.y),
    side,
  };
}

/** A ref for the element around a picture, and the piece of it around its guided part. It is found once, so nothing moves under a pen. */
export function useCloseUp(fill = FILL) {
  const ref = useRef<HTMLDivElement>(null);
  const [zoom, setZoom] = useState<Zoom | null>(null);
  useLayoutEffect(() => {
    const square = ref.current;
    if (!square || zoom) return;
    const measure = () => setZoom(closeUpIn(square, fill));
    const [sized, changed] = [new ResizeObserver(measure), new MutationObserver(measure)];
    sized.observe(square);
    changed.observe(square, { childList: true, subtree: true });
    return () => {
      sized.disconnect();
      changed.disconnect();
    };
  }, [zoom]);
  return [ref, zoom ?? WHOLE] as const;
}
