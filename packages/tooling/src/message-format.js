// Reads one ICU message into the pieces that the web app's i18n/icu.ts fills in.
import { parse } from '@messageformat/parser';

/** @typedef {import('@messageformat/parser').Token} Token */
/** @typedef {string | [string, string?, Record<string, unknown[]>?]} Piece */
/** @typedef {{ type: string, cases: Set<string> }} Value how a message uses a value; `cases` are a select's */
/** @typedef {Map<string, Value>} Values */

const ANY = 'icu.Phrase';
const CHOICES = { plural: 'number', selectordinal: 'number', select: 'string | boolean' };

/** @type {Record<string, import('@messageformat/parser').ParseOptions>} by locale */
const PLURALS = {};

/**
 * A message with no values compiles to its text. Throws if it cannot be read, or has a plural case
 * that its language never takes.
 * @param {string} text
 * @param {string} locale
 */
export function readMessage(text, locale) {
  const categories = (/** @type {Intl.PluralRuleType} */ type) =>
    new Intl.PluralRules(locale, { type }).resolvedOptions().pluralCategories;
  PLURALS[locale] ??= { cardinal: categories('cardinal'), ordinal: categories('ordinal') };
  const tokens = parse(text, PLURALS[locale]);
  /** @type {Values} */
  const values = new Map();
  const pieces = piecesOf(tokens, values, '');
  return { compiled: values.size > 0 ? pieces : pieces.join(''), values };
}

/**
 * `count` is the value that # stands for.
 * @type {(tokens: Token[], values: Values, count: string) => Piece[]}
 */
const piecesOf = (tokens, values, count) => tokens.map((token) => pieceOf(token, values, count));

/** @type {(token: Token, values: Values, count: string) => Piece} */
function pieceOf(token, values, count) {
  if (token.type === 'content') return token.value;
  if (token.type === 'octothorpe') return [count, 'number'];
  const { arg } = token;
  const value = values.get(arg) ?? { type: ANY, cases: new Set() };
  values.set(arg, value);
  if (token.type === 'argument') return [arg];
  if (token.type === 'function') {
    if (token.key !== 'number' || token.param) throw new Error('The only format is "number".');
    value.type = 'number';
    return [arg, 'number'];
  }
  if (token.pluralOffset) throw new Error('A plural cannot have an offset.');
  if (!token.cases.some(({ key }) => key === 'other')) throw new Error('It lacks an "other" case.');
  value.type = CHOICES[token.type];
  if (token.type === 'select') for (const { key } of token.cases) value.cases.add(key);
  const inner = token.type === 'select' ? count : arg;
  const cases = token.cases.map(({ key, tokens }) => [key, piecesOf(tokens, values, inner)]);
  return [arg, token.type, Object.fromEntries(cases)];
}

/**
 * What is wrong with a translation's placeholders, in sentences.
 * @param {Values} english
 * @param {Values} translated
 */
export function placeholderFaults(english, translated) {
  const lacking = [...english.keys()].filter((name) => !translated.has(name));
  const wrong = [...translated].flatMap(([name, { type, cases }]) => {
    const wanted = english.get(name);
    if (!wanted) return `It has {${name}}, which the English does not.`;
    if (type !== ANY && type !== wanted.type) return `In English, {${name}} is no ${type}.`;
    const [own, theirs] = [cases, wanted.cases].map((each) => [...each].sort().join(', '));
    return own === theirs ? [] : `The cases of {${name}} should be: ${theirs}.`;
  });
  return [...lacking.map((name) => `It lacks {${name}}.`), ...wrong];
}
