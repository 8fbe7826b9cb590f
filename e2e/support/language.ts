import type { BrowserContext, Page } from '@playwright/test';
import { messagesIn, readCatalogue } from '../../packages/tooling/src/messages.js';

export const LANGUAGES = readCatalogue('languages');
const MESSAGES = Object.fromEntries(
  Object.keys(LANGUAGES).map((code) => [code, new Map(messagesIn(readCatalogue(code)))]),
);

/** Choices are left out, since only one of their cases is ever shown. */
const lengthOf = (code) =>
  [...MESSAGES[code].values()].filter((text) => !/, \w+,/.test(text)).join('').length;
export const [LONGEST_LANGUAGE] = Object.keys(LANGUAGES).sort((a, b) => lengthOf(b) - lengthOf(a));

/** The language that a test's locators are to use for a device, if not English. */
export const languageOf = new WeakMap<BrowserContext, string>();

const patternOf = (message) => message.replace(/[.*+?^$()|[\]\\]/g, '\\$&').replace(/{.*}/, '.*');

/**
 * What a device shows for these English words, which may be part of a message. Anything else, such as
 * a player's name, is as it was.
 */
export function said(page: Page, english: string): string | RegExp {
  const messages = MESSAGES[languageOf.get(page.context())];
  if (!messages || messages === MESSAGES.en) return english;
  const [paths] = [
    (text) => text === english,
    (text) => text.startsWith(english),
    (text) => text.includes(english),
  ]
    .map((fits) => [...MESSAGES.en].filter(([, text]) => fits(text)))
    .filter(({ length }) => length > 0);
  if (!paths) return english;
  return new RegExp(`(?:${paths.map(([path]) => patternOf(messages.get(path))).join('|')})`, 'i');
}
