import { isSeed } from '@beetle/engine';
import { plainDigits } from '../i18n/digits.ts';

/** The seed that was typed: undefined for none, and null for something that is not one. */
export function readSeed(typed: string): number | undefined | null {
  const text = plainDigits(typed);
  if (text === '') return undefined;
  return /^\d+$/.test(text) && isSeed(Number(text)) ? Number(text) : null;
}
