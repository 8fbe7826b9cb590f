import type { RefObject } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';

/** The columns and the side in pixels that show this many squares largest, in even rows. */
function bestLayout(count: number, width: number, height: number) {
  const layouts = Array.from({ length: count }, (_, index) => {
    const rows = index + 1;
    const columns = Math.ceil(count / rows);
    return { columns, side: Math.floor(Math.min(width / columns, height / rows)) };
  });
  return layouts.reduce((best, layout) => (layout.side > best.side ? layout : best));
}

/** Fits squares into an element as it changes size. Safari 15 has no container units. */
export function useFit(area: RefObject<HTMLElement | null>, count: number) {
  const [{ width, height }, setSize] = useState({ width: 0, height: 0 });
  useLayoutEffect(() => {
    const element = area.current;
    if (!element) return;
    const measure = () => setSize({ width: element.clientWidth, height: element.clientHeight });
    const observer = new ResizeObserver(measure);
    observer.observe(element);
    measure();
    return () => observer.disconnect();
  }, [area]);
  return bestLayout(count, width, height);
}
