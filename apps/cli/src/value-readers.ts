import { checkName, MAX_PLAYERS, MAX_SEED } from '@beetle/engine';
import { InvalidArgumentError } from 'commander';

/** Reads a flag's value or a typed answer. Throws an InvalidArgumentError that says what is allowed. */
export type Reader<Value> = (text: string) => Value;

/** Plain digits, or thousands marked off as in 1,000. A dot could be a decimal point, so it is not. */
const DIGITS = /^\+?(\d+|[1-9]\d{0,2}([,_ ]\d{3})+)$/;

/** Full-width forms become plain, and what a paste may have left unseen is dropped. */
export const tidy = (text: string): string =>
  text
    .normalize('NFKC')
    .replace(/\p{Cf}/gu, '')
    .trim();

export const wholeNumber =
  (min: number, max: number): Reader<number> =>
  (text) => {
    const typed = tidy(text);
    const value = DIGITS.test(typed) ? Number(typed.replace(/\D/g, '')) : Number.NaN;
    if (value >= min && value <= max) return value;
    throw new InvalidArgumentError(`Give a whole number from ${min} to ${max}.`);
  };

export const readText: Reader<string> = (text) => {
  if (text.trim() === '') throw new InvalidArgumentError('It cannot be empty.');
  return text;
};

export const readSeed = wholeNumber(0, MAX_SEED);
export const readPlayers = wholeNumber(1, MAX_PLAYERS);

/** An empty name stays empty, and stands for the default. */
export const readName: Reader<string> = (text) => {
  if (text.trim() === '') return '';
  if (text.includes('\ufffd')) throw new InvalidArgumentError('Give the name in UTF-8.');
  const checked = checkName(text);
  if (checked.ok) return checked.name;
  throw new InvalidArgumentError(checked.message);
};

/** What stands between names in other lists: semicolons, bars, CJK and Arabic commas, and pasted cells. */
export const LIST_MARK = /[;|，；、،؛\t]|\r?\n/;

/** Commas divide the names. Where there is none, any other mark that stands between names does. */
export const readNames: Reader<string[]> = (text) => {
  const parts = text.trim().split(LIST_MARK);
  const marked = !text.includes(',') && parts.every((part) => part.trim() !== '');
  const names = marked ? parts : text.split(',');
  if (text.trim() === '' || names.length > MAX_PLAYERS) {
    throw new InvalidArgumentError(`Give 1 to ${MAX_PLAYERS} names, with commas between them.`);
  }
  if (names.at(-1)?.trim() === '')
    throw new InvalidArgumentError('Give a name after the last comma.');
  return names.map(readName);
};

/** A reader for which an empty answer means `fallback`. */
export const orElse =
  <Value>(read: Reader<Value>, fallback: Value): Reader<Value> =>
  (text) =>
    tidy(text) === '' ? fallback : read(text);
