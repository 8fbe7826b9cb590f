import { SERVERLESS, urlOf } from './base.ts';

/** A guest's first minute is for joining, and a hall's phones must not all fetch everything at once. */
const GUEST_WAIT_MS = 60_000;

/** Has the browser keep the whole game for when there is no network. Only https and localhost allow it. */
export function keepForOffline(isGuest: boolean): void {
  if (SERVERLESS || import.meta.env.DEV) return;
  // The browser updates a worker by itself, and one that has stood down must not be called back.
  if (navigator.serviceWorker?.controller) return;
  const register = async () => navigator.serviceWorker?.register(urlOf('offline.js'));
  // A browser that refuses still plays online.
  setTimeout(() => register().catch(() => {}), isGuest ? GUEST_WAIT_MS * (0.5 + Math.random()) : 0);
}
