import { signal } from '@preact/signals';

/** `lost` is storage that has stopped answering, and `broken` a fault that is not the storage's. */
type Trouble = 'full' | 'blocked' | 'lost' | 'broken';

/** Why this device's own rooms could not be stored, until one next is. */
export const storageTrouble = signal<Trouble | null>(null);

export function troubleOf(error: unknown): Trouble {
  // Safari's Lockdown Mode takes IndexedDB away.
  if (!(error instanceof DOMException)) return globalThis.indexedDB ? 'broken' : 'blocked';
  if (error.name === 'QuotaExceededError') return 'full';
  // Chrome's refusal has the same name as iOS's lost connection, UnknownError.
  return error.name === 'SecurityError' || /denied/.test(error.message) ? 'blocked' : 'lost';
}
