import { runProgram } from '../lib/program.js';

/** @param {string[]} args any `beetle` command and its flags */
export const run = (args) => runProgram(args);
