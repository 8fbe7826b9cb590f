import { parseArgs } from 'node:util';
import { Failure } from './failure.js';

/**
 * Reads `--NAME VALUE` options, refusing anything else.
 * @param {string[]} args
 * @param {string[]} names
 * @returns {Record<string, string | undefined>}
 */
export function readOptions(args, names) {
  /** @type {Record<string, { type: 'string' }>} */
  const options = Object.fromEntries(names.map((name) => [name, { type: 'string' }]));
  try {
    return parseArgs({ args, options }).values;
  } catch (error) {
    throw error instanceof TypeError ? new Failure(error.message) : error;
  }
}
