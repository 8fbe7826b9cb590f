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

/** Makes Back and Forward work. Call it once, before the first navigation. */
export function followHistory(): void {
  // A relative icon would be looked for again below each new path.
  const icon = document.querySelector<HTMLLinkElement>('link[rel="icon"]');
  icon?.setAttribute('href', icon.href);
  addEventListener('popstate', () => {
    pathname.value = location.pathname;
  });
}
