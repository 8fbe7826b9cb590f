import { menuPlace } from '../navigation/open-menu.ts';
import { SERVERLESS } from '../platform/base.ts';
import { amendEntry, entry } from '../platform/history.ts';
import { askSite } from './rooms.ts';

const RETRY_MS = 3000;
/** A download that fails this soon after a reload will not be mended by another. */
const FRESH_MS = 30_000;

/** Whether a reload would bring a page. This script's own file is gone after an upgrade. */
export const isServing = async (): Promise<boolean> =>
  SERVERLESS ||
  (!navigator.onLine && !!navigator.serviceWorker?.controller) ||
  fetch(import.meta.url, { method: 'HEAD', cache: 'no-store' }).then(
    async () => (await askSite()).ok,
    () => false,
  );

/** Comes back to the same page and menu. Without a server it would leave for an error page, so it answers false. */
export async function reloadIfServing(): Promise<boolean> {
  if (!(await isServing())) return false;
  amendEntry({ reloadedAt: Date.now(), menu: menuPlace.value });
  location.reload();
  return true;
}

/** For a Reload button. A service worker brings the page even when no server does. */
export function reload(): void {
  if (navigator.serviceWorker?.controller) location.reload();
  else void reloadIfServing();
}

/** Marks each stylesheet that fails to arrive. The bundler's loader never asks for one twice. */
export function watchStyles(): void {
  const mark = ({ target }: Event) =>
    target instanceof HTMLLinkElement && target.toggleAttribute('data-lost', true);
  addEventListener('error', mark, true);
}

/** Downloads a part, but fails if it might then be drawn without its styles. */
export async function withStyles<Part>(load: () => Promise<Part>): Promise<Part> {
  const part = await load();
  if (document.querySelector('[rel=stylesheet][data-lost]')) throw new Error('No styles.');
  return part;
}

/** For a page that meets something newer than itself. If a reload brings the same page, it stays. */
export function reloadOnce(): void {
  if (entry().reloadedBy === import.meta.url) return;
  amendEntry({ reloadedBy: import.meta.url });
  void reloadIfServing();
}

/**
 * Follows an `import()` that failed: waits for the server, and calls `retry`. Some browsers remember
 * a failed import, and an upgrade renames it, so if that fails too the page is reloaded.
 */
export async function recoverDownload(retry: () => Promise<unknown>, wanted: () => boolean) {
  let mayHelp = Math.abs(Date.now() - (entry().reloadedAt ?? 0)) > FRESH_MS;
  while (wanted() && !(await isServing())) {
    mayHelp = true;
    await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
  }
  await retry().catch(async () => {
    if (mayHelp && wanted()) await reloadIfServing();
  });
}
