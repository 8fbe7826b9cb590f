import { randomKey } from '@beetle/client';
import { MAX_TOKEN_LENGTH, MIN_TOKEN_LENGTH } from '@beetle/protocol';
import { isOnDevice } from '../navigation/paths.ts';
import { storage } from '../platform/storage.ts';
import { forgetEvidence } from './evidence.ts';
import { forgetWork } from './work.ts';

/** Whoever can open a room that this browser keeps is its host, whatever else has been forgotten. */
const DEVICE_TOKEN = 'whoever-holds-this-device';

const keyOf = (code: string): string => `token:${code}`;

/** Where a device that several players share notes the round in which it hid their dice. */
export const sharedKey = (code: string): string => `shared:${code}`;

/** Whether text has the shape of a token, as a private link's code must too. */
export const isKey = (text: string): boolean =>
  /^[\w-]+$/.test(text) && text.length >= MIN_TOKEN_LENGTH && text.length <= MAX_TOKEN_LENGTH;

export const keepToken = (code: string, token: string): void => storage.set(keyOf(code), token);

/** This device's token for a room, made on the first visit or if the kept one is damaged. */
export function tokenFor(code: string): string {
  if (isOnDevice(code)) return DEVICE_TOKEN;
  const kept = storage.get(keyOf(code));
  if (kept !== null && isKey(kept)) return kept;
  const token = randomKey();
  keepToken(code, token);
  return token;
}

/** Gives up whatever this device held in a room: its next visit makes a new token. */
export function forgetToken(code: string): void {
  storage.set(keyOf(code), '');
  storage.remove(sharedKey(code));
  forgetEvidence(code);
  forgetWork(code);
}
