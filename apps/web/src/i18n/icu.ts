// Turns the compiled catalogue into words. Its parts are named after those of ICU MessageFormat.
import type { ComponentChildren } from 'preact';

/** Words that may hold a player's name, which stays an element so that it is isolated. */
export type Phrase = ComponentChildren;

type Plain<Values> = { [Name in keyof Values]: Extract<Values[Name], string | number | boolean> };

/** It gives a string, unless one of its values is an element. */
export interface Message<Values> {
  (values: Plain<Values>): string;
  (values: Values): Phrase;
}

type Format = 'number' | 'plural' | 'selectordinal' | 'select';
type Piece = string | [value: string, format?: Format, cases?: Record<string, Piece[]>];
type Group = { readonly [name: string]: string | Piece[] | Group };

export interface Translation {
  readonly locale: string;
  readonly dir: string;
  readonly sections: Record<string, Group>;
}

const BRITISH = 'en-GB';

function formatsOf(locale: string) {
  // A browser that lacks a locale, as Chromium does Welsh, would otherwise use its own.
  const locales = [locale, BRITISH];
  return {
    locale,
    locales,
    number: new Intl.NumberFormat(locales, { maximumFractionDigits: 6 }),
    plural: new Intl.PluralRules(locales),
    selectordinal: new Intl.PluralRules(locales, { type: 'ordinal' }),
  };
}

const inUse = formatsOf(BRITISH);
const sections: Record<string, object> = {};

export const locale = (): string => inUse.locale;

/** What to give any of `Intl`'s formats. */
export const locales = (): string[] => inUse.locales;

/** A number with its thousands marked. */
export const number = (value: number): string => inUse.number.format(value);

/** One section's words, which are the English ones unless a translation has come first. */
export function section<Words>(name: string, english: Group): Words {
  sections[name] ??= wordsOf(english);
  return sections[name] as Words;
}

/** Changes every word. Call it before anything is drawn. */
export function translate(to: Translation): void {
  Object.assign(inUse, formatsOf(to.locale));
  for (const [name, group] of Object.entries(to.sections)) {
    Object.assign(section<object>(name, {}), wordsOf(group));
  }
}

function wordsOf(group: Group): object {
  const wordOf = (each: Group[string]) =>
    typeof each === 'string' ? each : Array.isArray(each) ? messageOf(each) : wordsOf(each);
  return Object.fromEntries(Object.entries(group).map(([name, each]) => [name, wordOf(each)]));
}

const messageOf = (pieces: Piece[]) => (values: Record<string, Phrase>) => {
  const flat = flatten(filled(pieces, values));
  return flat.some((piece) => piece && typeof piece === 'object') ? flat : flat.join('');
};

const flatten = (phrase: Phrase): Phrase[] =>
  Array.isArray(phrase) ? phrase.flatMap(flatten) : [phrase];

const filled = (pieces: Piece[], values: Record<string, Phrase>): Phrase =>
  pieces.map((piece) => {
    if (typeof piece === 'string') return piece;
    const [name, format, cases = {}] = piece;
    const value = values[name];
    if (!format) return value;
    if (format === 'number') return number(value as number);
    const category = format === 'select' ? `${value}` : inUse[format].select(value as number);
    return filled(cases[`=${value}`] ?? cases[category] ?? cases.other ?? [], values);
  });
