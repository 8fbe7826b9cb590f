import { computed, signal } from '@preact/signals';
import { currentPath, urlOf } from '../platform/base.ts';
import { amendEntry, entry } from '../platform/history.ts';
import { wearTypeface } from '../platform/typeface/typeface.ts';
import { routeOf } from './paths.ts';

const path = signal(currentPath());
/** Whether the entry on show was made for a dialog, which may since have been closed. */
let isOver = entry().layer === 'over';
let closeDialog: (() => void) | null = null;

export const route = computed(() => routeOf(path.value));

/** Shows another page without a download, which also keeps tokens that only memory holds. */
export function navigate(to: string): void {
  wearTypeface();
  history[isOver ? 'replaceState' : 'pushState'](null, '', urlOf(to));
  isOver = false;
  path.value = currentPath();
  scrollTo(0, 0);
}

/**
 * Makes Back call `close` and stay on the page. Returns what undoes that. The entry that this adds
 * is left for the next dialog, as going back takes time and could cancel whatever comes next.
 */
export function catchBack(close: () => void): () => void {
  if (!isOver) {
    const over = { ...entry(), layer: 'over' };
    amendEntry({ layer: 'under', question: null });
    history.pushState(over, '');
    isOver = true;
  }
  closeDialog = close;
  return () => {
    if (closeDialog === close) closeDialog = null;
  };
}

function onTravel(): void {
  const steppedDown = isOver && entry().layer === 'under';
  isOver = entry().layer === 'over';
  path.value = currentPath();
  if (steppedDown && closeDialog) closeDialog();
  else if (steppedDown) history.back();
}

/** A browser reads these late, and would look for them below whichever page is then shown. */
function pinLinks(): void {
  const links = document.querySelectorAll<HTMLLinkElement>('link[rel=manifest], link[rel$=icon]');
  for (const link of links) link.setAttribute('href', link.href);
}

/** Makes Back and Forward work. Call it once, before the first navigation. */
export function followHistory(): void {
  pinLinks();
  addEventListener('popstate', onTravel);
}
