import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { Point } from '../../art/ink/curves.ts';

/** How far a press moves the pen, as a share of the pad. */
const STEP = 0.04;
const SMALL_STEP = 0.01;

const ARROWS: Readonly<Record<string, Point>> = {
  ArrowLeft: { x: -1, y: 0 },
  ArrowRight: { x: 1, y: 0 },
  ArrowUp: { x: 0, y: -1 },
  ArrowDown: { x: 0, y: 1 },
};

const onPad = (share: number): number => Math.max(0, Math.min(1, share));

/** Arrows move a pen, and Space or Enter puts it down and lifts it. Points are shares of the pad. */
export function usePenKeys(keep: (path: readonly Point[]) => void) {
  const [at, moveTo] = useState<Point>({ x: 0.5, y: 0.5 });
  const [path, setPath] = useState<readonly Point[]>([]);
  function lift(): void {
    if (path.length > 0) keep(path);
    setPath([]);
  }
  const latest = useRef(lift);
  latest.current = lift;
  useLayoutEffect(() => () => latest.current(), []);

  function move({ x, y }: Point, step: number): void {
    const to = { x: onPad(at.x + x * step), y: onPad(at.y + y * step) };
    moveTo(to);
    if (path.length > 0) setPath([...path, to]);
  }

  function onKeyDown(event: KeyboardEvent): void {
    const { key, shiftKey, altKey, repeat } = event;
    const arrow = ARROWS[key];
    if (altKey || !(arrow || key === ' ' || key === 'Enter')) return;
    event.preventDefault();
    if (arrow) move(arrow, shiftKey ? SMALL_STEP : STEP);
    else if (!repeat) path.length > 0 ? lift() : setPath([at]);
  }

  return { at, path, handlers: { onKeyDown, onBlur: lift } };
}
