import type { ComponentChildren } from 'preact';
import { useState } from 'preact/hooks';
import { projector as words } from '../../../i18n/compiled/projector.ts';
import type { Phrase } from '../../../i18n/icu.ts';
import { classes, type Placed } from '../../../platform/classes.ts';
import { useTimeout } from '../../../platform/timeout.ts';
import { Icon } from '../../../ui/Icon.tsx';
import { useMeasure } from '../../../ui/measure.ts';
import * as css from './PagedList.module.css';

const PAGE_MS = 7000;

/** One way to draw an item, and the least room in which that can be read from across a hall. */
interface Layout<Item> extends Size {
  readonly draw: (item: Item, index: number) => ComponentChildren;
}

interface PagedListProps<Item> extends Placed {
  readonly title: string;
  readonly note?: Phrase;
  readonly items: readonly Item[];
  /** From the richest to the plainest. The first that holds every item is used, or else the last. */
  readonly layouts: readonly [...Layout<Item>[], Layout<Item>];
  /** How many of the first items stay on every page. */
  readonly pinned?: number;
}

/** On a page that scrolls, a layout is judged as if it had this much height, in rem. */
const SCROLL_HEIGHT = 90;

function plan<Item>({ items, layouts, pinned = 0 }: PagedListProps<Item>, space: Size) {
  const judged = Number.isFinite(space.height) ? space : { ...space, height: SCROLL_HEIGHT };
  const roomy = layouts.find((each) => capacityOf(judged, each) >= items.length);
  const layout = roomy ?? layouts[layouts.length - 1] ?? layouts[0];
  const size = Math.min(items.length, capacityOf(space, layout));
  const kept = size > 2 * pinned ? pinned : 0;
  const pages = size < items.length ? Math.ceil((items.length - kept) / (size - kept)) : 1;
  const pageOf = (index: number) => Math.floor((index - kept) / (size - kept));
  const drawPage = (page: number) =>
    items.flatMap((item, index) =>
      index < kept || pageOf(index) === page ? [layout.draw(item, index)] : [],
    );
  return { pages, drawPage, style: gridFor(space, layout, size) };
}

function usePage(pages: number, held: boolean): number {
  const [page, setPage] = useState(0);
  const wait = held || pages === 1 ? null : PAGE_MS;
  useTimeout(() => setPage((page + 1) % pages), wait, [page, pages, held]);
  return Math.min(page, pages - 1);
}

/** A list that fills its room, and turns pages by itself rather than shrink. */
export function PagedList<Item>(props: PagedListProps<Item>) {
  const { title, note } = props;
  const [box, space] = useMeasure(spaceIn);
  const [held, setHeld] = useState(false);
  const { pages = 1, drawPage, style } = space ? plan(props, space) : {};
  const page = usePage(pages, held);
  return (
    <section class={classes(css.pages, props.class)}>
      <header>
        <h2>{title}</h2>
        {note && <p class={css.note}>{note}</p>}
        {pages > 1 && (
          <button
            type="button"
            class="button small"
            aria-label={`${words.page({ number: page + 1, pages })} ${words.hold({ list: title })}`}
            aria-pressed={held}
            onClick={() => setHeld(!held)}
          >
            {words.page({ number: page + 1, pages })}
            <Icon name={held ? 'play' : 'pause'} />
          </button>
        )}
      </header>
      <div class={css.box} ref={box}>
        <ol key={page} style={style} aria-label={title}>
          {drawPage?.(page)}
        </ol>
      </div>
    </section>
  );
}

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
const capacityOf = (space: Size, cell: Size): number =>
  along(space.width, cell.width) * along(space.height, cell.height);

/** The grid that holds `count` cells at their largest, and the style that lays it out. */
function gridFor(space: Size, cell: Size, count: number) {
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
function spaceIn(box: HTMLElement): Size {
  const rem = Number.parseFloat(getComputedStyle(document.documentElement).fontSize);
  const fixed = getComputedStyle(box).position === 'relative';
  return { width: box.clientWidth / rem, height: fixed ? box.clientHeight / rem : Infinity };
}
