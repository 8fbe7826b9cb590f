import { runProgram } from '../lib/program.js';

/** @param {string[]} args flags for `beetle serve` */
export const run = (args) => runProgram(['serve', ...args]);
