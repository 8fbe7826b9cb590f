import { createReadStream, existsSync, statSync } from 'node:fs';
import {
  checkRules,
  DEFAULT_RULES,
  RULES_NAMES,
  type RulesChoice,
  type RulesName,
  withRules,
} from '@beetle/engine';
import { InvalidArgumentError, Option } from 'commander';
import { EXIT_USAGE, Failure } from './failure.ts';
import { decode } from './terminal/decode.ts';
import { tidy } from './value-readers.ts';

/** A hundred times what six rows take. */
const MAX_BYTES = 64 * 1024;

export interface RulesFlags {
  readonly rules: RulesName | { readonly file: string };
  readonly rollAgain?: boolean;
}

/** How a game is played, as the library takes it. */
export interface Terms {
  readonly rules: RulesChoice;
  readonly rollAgain: boolean;
}

function readRules(text: string): RulesFlags['rules'] {
  const name = RULES_NAMES.find((known) => known === tidy(text).toLowerCase());
  if (name || existsSync(text)) return name ?? { file: text };
  throw new InvalidArgumentError(
    `Give one of ${RULES_NAMES.join(', ')}, or a JSON file that exists.`,
  );
}

export const rulesFlag = (): Option =>
  new Option('--rules <name>', `${RULES_NAMES.join(', ')}, or a JSON file of house rules`)
    .argParser(readRules)
    .default(DEFAULT_RULES);

export const rollAgainFlag = (): Option =>
  new Option('--roll-again', 'a roll that gains a part earns another');

export async function termsFrom({ rules, rollAgain = false }: RulesFlags): Promise<Terms> {
  if (typeof rules === 'string') return { rules, rollAgain };
  try {
    const checked = checkRules(await readJson(rules.file));
    if (checked.ok) return { rules: checked.rules, rollAgain };
    throw new Error(checked.message);
  } catch (error) {
    throw new Failure(`Cannot use ${rules.file}. ${Object(error).message}.`, EXIT_USAGE);
  }
}

async function readJson(file: string): Promise<unknown> {
  if (statSync(file).isDirectory()) throw new Error('It is a folder');
  const bytes = createReadStream(file, { end: MAX_BYTES });
  let text = '';
  for await (const part of decode(bytes)) text += part;
  if (bytes.bytesRead > MAX_BYTES) throw new Error(`It is over ${MAX_BYTES / 1024} KB`);
  if (text.trim() === '') throw new Error('It is empty');
  try {
    return JSON.parse(text.trim());
  } catch (error) {
    const quotes = /[“”‘’]/.test(text)
      ? ' Use plain quotes, as in "part", and not curly ones.'
      : '';
    throw new Error(`It is not JSON.${quotes} ${Object(error).message.replace(/\s+/g, ' ')}`);
  }
}

/** For `--json`. Rolling again is named only when it is on. */
export const jsonOf = ({ rules, rollAgain }: Terms) => ({
  ...withRules(rules),
  ...(rollAgain && { rollAgain }),
});

export function inWords({ rules, rollAgain }: Terms): string {
  const creature = typeof rules !== 'string' && (rules.name ?? rules.creature);
  const name = `${withRules(rules).rules} rules${creature ? ` (${creature})` : ''}`;
  return rollAgain ? `${name}, rolling again` : name;
}
