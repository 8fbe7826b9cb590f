import { storage } from './storage.ts';

const ASKED = 'asked-to-persist';

/**
 * Asks the browser not to clear this site's data to make room, or for want of visits. Most decide in
 * silence, and may agree later. Firefox asks the person, so there it is done once, and only for
 * something that has no other copy.
 */
export function askToPersist(isOnlyCopy: boolean): void {
  if (navigator.userAgent.includes('Firefox/')) {
    if (!isOnlyCopy || storage.get(ASKED)) return;
    storage.set(ASKED, 'true');
  }
  // Plain http has no such thing to ask for.
  navigator.storage?.persist().catch(() => {});
}
