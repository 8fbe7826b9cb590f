import { useMeasure } from '../../state/measure.ts';

/** The columns and the side in pixels that show this many squares largest, in even rows. */
function bestLayout(count: number, width: number, height: number) {
  const layouts = Array.from({ length: count }, (_, index) => {
    const rows = index + 1;
    const columns = Math.ceil(count / rows);
    return { columns, side: Math.floor(Math.min(width / columns, height / rows)) };
  });
  return layouts.reduce((best, layout) => (layout.side > best.side ? layout : best));
}

const sizeOf = ({ clientWidth: width, clientHeight: height }: HTMLElement) => ({ width, height });

/** A ref for an element, and the squares that fit it. Safari 15 has no container units. */
export function useFit(count: number) {
  const [area, size] = useMeasure(sizeOf);
  return { area, ...bestLayout(count, size?.width ?? 0, size?.height ?? 0) };
}
