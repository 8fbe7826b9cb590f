import { computed, signal } from '@preact/signals';
import { BASE, urlOf } from './base.ts';
import { routeOf } from './paths.ts';

const PREFIX = new URL(BASE).pathname;
const pathname = signal(location.pathname);

export const route = computed(() => routeOf(pathname.value.slice(PREFIX.length)));

/** Shows another page without a download, which also keeps tokens that only memory holds. */
export function navigate(path: string): void {
  history.pushState(null, '', urlOf(path));
  pathname.value = location.pathname;
  scrollTo(0, 0);
}

/** A browser reads these late, and would look for them below whichever page is then shown. */
function pinLinks(): void {
  const links = document.querySelectorAll<HTMLLinkElement>('link[rel=manifest], link[rel$=icon]');
  for (const link of links) link.setAttribute('href', link.href);
}

/** Makes Back and Forward work. Call it once, before the first navigation. */
export function followHistory(): void {
  pinLinks();
  addEventListener('popstate', () => {
    pathname.value = location.pathname;
  });
}
