import { randomKey } from '@beetle/client';
import { storage } from './storage.ts';
import { forgetWitness } from './witness.ts';

const TOKEN = /^[\w-]{21,64}$/;
const keyOf = (code: string): string => `token:${code}`;

export const keepToken = (code: string, token: string): void => storage.set(keyOf(code), token);

/** This device's token for a room, made on the first visit or if the kept one is damaged. */
export function tokenFor(code: string): string {
  const kept = storage.get(keyOf(code));
  if (kept !== null && TOKEN.test(kept)) return kept;
  const token = randomKey();
  keepToken(code, token);
  return token;
}

/** Gives up whatever this device held in a room: its next visit makes a new token. */
export function forgetToken(code: string): void {
  storage.set(keyOf(code), '');
  forgetWitness(code);
}
