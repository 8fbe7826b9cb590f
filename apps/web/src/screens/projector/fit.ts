/** In rem. */
export interface Size {
  readonly width: number;
  readonly height: number;
}

/** The space between cells, in rem. */
const GUTTER = 0.4;

const along = (space: number, cell: number) =>
  Math.max(1, Math.floor((space + GUTTER) / (cell + GUTTER)));

/** How many cells of at least this size fit in a space. Never less than one. */
export const capacityOf = (space: Size, cell: Size): number =>
  along(space.width, cell.width) * along(space.height, cell.height);

/** The grid that holds `count` cells at their largest, and the style that lays it out. */
export function gridFor(space: Size, cell: Size, count: number) {
  const most = along(space.width, cell.width);
  const options = Array.from({ length: most }, (_, index) => {
    const [columns, rows] = [index + 1, Math.max(1, Math.ceil(count / (index + 1)))];
    const across = (space.width + GUTTER) / columns / (cell.width + GUTTER);
    const down = (space.height + GUTTER) / rows / (cell.height + GUTTER);
    return { '--columns': columns, '--rows': rows, '--zoom': Math.max(1, Math.min(across, down)) };
  });
  const fitting = options.filter((grid) => grid['--rows'] <= along(space.height, cell.height));
  const [largest] = fitting.sort((a, b) => b['--zoom'] - a['--zoom']);
  const style = Number.isFinite(space.height) ? largest : undefined;
  return { '--columns': most, '--gutter': `${GUTTER}rem`, ...style };
}

/** The room inside an element. Its height is endless where the stylesheet lets the page scroll. */
export function spaceIn(box: HTMLElement): Size {
  const rem = Number.parseFloat(getComputedStyle(document.documentElement).fontSize);
  const fixed = getComputedStyle(box).position === 'relative';
  return { width: box.clientWidth / rem, height: fixed ? box.clientHeight / rem : Infinity };
}
