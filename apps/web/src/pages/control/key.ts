import { signal } from '@preact/signals';
import { amendEntry } from '../../platform/history.ts';

const NAME = 'beetle:control-key';

/** It lasts as long as the tab, so that the next person at a shared computer does not find it. */
export const controlKey = signal(recall());

function recall(): string | null {
  try {
    return sessionStorage.getItem(NAME);
  } catch {
    return null;
  }
}

export function keepKey(key: string): void {
  controlKey.value = key;
  try {
    sessionStorage.setItem(NAME, key);
  } catch {
    // It then lasts until a reload, after which the page asks for it.
  }
}

/** The key in a link, or else the text itself. Null if no header could hold it. */
export function keyIn(text: string): string | null {
  const [, linked] = text.trim().split('#key=');
  const key = linked
    ? new URLSearchParams(`key=${linked.replaceAll('+', '%2B')}`).get('key')
    : text.trim();
  return key && /^[ -~]+$/.test(key) ? key : null;
}

/** Moves a key out of the address bar, where it could be seen on a projector or copied for a guest. */
export function takeKeyFromAddress(): void {
  if (!location.hash.startsWith('#key=')) return;
  const key = keyIn(location.hash);
  amendEntry({}, location.pathname + location.search);
  if (key) keepKey(key);
}
