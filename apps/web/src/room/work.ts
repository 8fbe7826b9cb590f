import { storage } from '../platform/storage.ts';

// Where a device keeps what has been typed, drawn or scored in a room, until the room has it.

const workKey = (code: string): string => `work:${code}:`;

export const commandsKey = (code: string): string => `${workKey(code)}sent:`;
export const typedKey = (code: string): string => `${workKey(code)}typed:`;
export const drawnKey = (code: string): string => `${workKey(code)}drawn:`;

export function forgetWork(code: string): void {
  for (const key of storage.keys(workKey(code))) storage.remove(key);
}

/** Has the browser ask before it closes a tab that holds the only copy. Returns a function that stops it. */
export function guardWork(code: string): () => void {
  const ask = (event: Event) => storage.isAtRisk(workKey(code)) && event.preventDefault();
  addEventListener('beforeunload', ask);
  return () => removeEventListener('beforeunload', ask);
}
