import { spawn } from 'node:child_process';
import { join } from 'node:path';
import { Failure } from './failure.js';
import { ROOT, readJson } from './workspace.js';

/** @typedef {[program: string, ...args: string[]]} Command */

/** @type {NodeJS.Signals[]} */
const STOP_SIGNALS = ['SIGINT', 'SIGTERM'];

/**
 * For set-up commands: stdin and stdout belong to the program that runs after them.
 * @type {import('node:child_process').StdioOptions}
 */
export const STDERR_ONLY = ['ignore', 2, 2];

/**
 * Runs a command to its end, with no shell. A signal to stop ends the command, then this process.
 * @param {Command} command
 * @param {import('node:child_process').SpawnOptions} [options]
 * @returns {Promise<boolean>}
 */
export function succeeds([program, ...args], options) {
  const child = spawn(program, args, { cwd: ROOT, stdio: 'inherit', ...options });
  /** @param {NodeJS.Signals} signal */
  const stop = (signal) => {
    child.once('exit', () => process.kill(process.pid, signal));
    child.kill(signal);
  };
  for (const signal of STOP_SIGNALS) process.once(signal, stop);
  return new Promise((resolve, reject) => {
    child.once('error', (error) => reject(new Failure(`Cannot run ${program}: ${error.message}`)));
    child.once('exit', (code) => {
      for (const signal of STOP_SIGNALS) process.off(signal, stop);
      resolve(code === 0);
    });
  });
}

/**
 * The command for a program of an installed package. It avoids node_modules/.bin, whose shims
 * need a shell on Windows.
 * @param {string} owner the folder of the package that depends on it
 * @param {string} packageName
 * @param {string} program
 * @returns {Command}
 */
export function tool(owner, packageName, program) {
  const folder = join(owner, 'node_modules', packageName);
  return [process.execPath, join(folder, readJson(join(folder, 'package.json')).bin[program])];
}
