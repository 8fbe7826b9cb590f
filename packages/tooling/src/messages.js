// Compiles the catalogues. English becomes a typed module for each section, so that a screen loads
// only its own words and the type checker finds a missing value. Any other language becomes one file.
import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { WEB_APP } from '../../../scripts/lib/workspace.js';
import { placeholderFaults, readMessage } from './message-format.js';

export const CATALOGUES = join(WEB_APP, 'src', 'i18n');
const COMPILED = join(CATALOGUES, 'compiled');
/** Its messages are written into index.html, and no script has them. */
export const BOOT = 'boot';

/** @typedef {{ [name: string]: string | Group }} Group */

/** @param {string} name a language's code, or `languages` */
export function readCatalogue(name) {
  try {
    return JSON.parse(new TextDecoder().decode(readFileSync(join(CATALOGUES, `${name}.json`))));
  } catch (error) {
    throw new Error(`${name}.json cannot be read. ${Object(error).message}`);
  }
}

export function compileMessages() {
  const files = compiledFiles();
  mkdirSync(COMPILED, { recursive: true });
  for (const name of readdirSync(COMPILED)) if (!files.has(name)) rmSync(join(COMPILED, name));
  for (const [name, code] of files) {
    const file = join(COMPILED, name);
    // Rewriting an unchanged file would disturb a build or a dev server that is reading it.
    if (!existsSync(file) || readFileSync(file, 'utf8') !== code) writeFileSync(file, code);
  }
}

function compiledFiles() {
  const { en: _, ...others } = readCatalogue('languages');
  const english = readCatalogue('en');
  const faults = Object.entries({ en: { locale: 'en' }, ...others }).flatMap(([code, { locale }]) =>
    faultsIn(readCatalogue(code), english, locale).map((fault) => `${code}.json: ${fault}`),
  );
  if (faults.length > 0) throw new Error(faults.join('\n'));
  /** @type {Map<string, string>} */
  const files = new Map([['catalogues.ts', loadersOf(Object.keys(others))]]);
  for (const [name, section] of Object.entries(english)) {
    if (name !== BOOT) files.set(`${name}.ts`, moduleOf(name, section));
  }
  for (const [code, { locale, dir }] of Object.entries(others)) {
    const { [BOOT]: _, ...sections } = readCatalogue(code);
    const translation = { locale, dir, sections: compiled(sections, locale) };
    files.set(`language-${code}.json`, JSON.stringify(translation));
  }
  return files;
}

/** @param {string[]} codes */
const loadersOf = (codes) => `import type { Translation } from '../icu.ts';
export const CATALOGUES = {
${codes.map((code) => `  "${code}": () => import('./language-${code}.json'),`).join('\n')}
} as unknown as Record<string, () => Promise<{ default: Translation }>>;
`;

/** @type {(name: string, section: Group) => string} */
export const moduleOf = (name, section) => `import * as icu from '../icu.ts';
export const ${name} = /* @__PURE__ */ icu.section<${typeOf(section)}>("${name}", ${JSON.stringify(compiled(section, 'en'))});
`;

/** @type {(words: Group | string, locale: string) => unknown} */
const compiled = (words, locale) =>
  typeof words === 'string'
    ? readMessage(words, locale).compiled
    : Object.fromEntries(
        Object.entries(words).map(([name, each]) => [name, compiled(each, locale)]),
      );

/** @type {(words: Group | string) => string} */
function typeOf(words) {
  if (typeof words !== 'string') {
    const fields = Object.entries(words).map(([name, each]) => `"${name}": ${typeOf(each)};\n`);
    return `{\n${fields.join('')}}`;
  }
  const values = [...readMessage(words, 'en').values].map(([name, { type }]) => `${name}: ${type}`);
  return values.length > 0 ? `icu.Message<{ ${values.join('; ')} }>` : 'string';
}

/**
 * Every message by its path, such as `menu.askEnd.title`.
 * @type {(group: Group, prefix?: string) => [string, string][]}
 */
export const messagesIn = (group, prefix = '') =>
  Object.entries(group).flatMap(([name, each]) =>
    each && typeof each === 'object'
      ? messagesIn(each, `${prefix}${name}.`)
      : [[prefix + name, each]],
  );

/**
 * How a catalogue differs from the English one, and which of its messages cannot be read.
 * @type {(catalogue: Group, english: Group, locale: string) => string[]}
 */
export function faultsIn(catalogue, english, locale) {
  const [own, wanted] = [new Map(messagesIn(catalogue)), new Map(messagesIn(english))];
  const strays = [...own.keys()].filter((path) => !wanted.has(path));
  const faults = [...wanted].flatMap(([path, source]) => {
    const text = own.get(path);
    if (typeof text !== 'string' || text === '') return `${path} is missing.`;
    try {
      const { values } = readMessage(text, locale);
      const found = placeholderFaults(readMessage(source, 'en').values, values);
      return found.map((fault) => `${path} has a wrong placeholder. ${fault}`);
    } catch (error) {
      return `${path} cannot be read. ${Object(error).message}`;
    }
  });
  return [...faults, ...strays.map((path) => `${path} is not in en.json.`)];
}

/**
 * Fills each empty `data-message` element with its English, and gives it every other language's
 * words in an attribute, for public/boot.js to choose from.
 * @param {string} page
 */
export function withBootMessages(page) {
  const codes = Object.keys(readCatalogue('languages')).filter((code) => code !== 'en');
  /** @type {(code: string, path: string) => string} */
  const html = (code, path) =>
    String(new Map(messagesIn(readCatalogue(code))).get(path)).replace(
      /[&<"]/g,
      (mark) => `&#${mark.charCodeAt(0)};`,
    );
  return page.replace(/data-message="([\w.]+)"(.*?>)/g, (_, name, rest) => {
    const others = codes.map((code) => `data-${code}="${html(code, name)}"`);
    return others.join(' ') + rest + html('en', name);
  });
}
