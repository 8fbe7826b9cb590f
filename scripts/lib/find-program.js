import { accessSync, constants, statSync } from 'node:fs';
import { delimiter, join, resolve } from 'node:path';
import { Failure } from './failure.js';

/**
 * @typedef {object} Wanted
 * @property {string[]} names what it may be called on PATH, best first
 * @property {string} [setting] an environment variable that overrides the search
 * @property {string[]} [places] where else it is usually installed
 */

/**
 * The full path of a program, if it is installed. A setting that names no program is a failure,
 * not a reason to quietly use another.
 * @param {Wanted} wanted
 * @param {NodeJS.ProcessEnv} [env]
 */
export function findProgram({ names, setting, places = [] }, env = process.env) {
  const chosen = setting && env[setting];
  if (!chosen) return [...names.flatMap((name) => onPath(name, env)), ...places].find(isProgram);
  const found = [resolve(chosen), ...onPath(chosen, env)].find(isProgram);
  if (!found) throw new Failure(`${setting} is "${chosen}", which is not a program.`);
  return found;
}

/**
 * @param {string} name
 * @param {NodeJS.ProcessEnv} env
 */
function onPath(name, env) {
  const folders = (env.PATH ?? '').split(delimiter).filter(Boolean);
  // Of what Windows lists in PATHEXT, only these run without a shell.
  const endings = env.PATHEXT && !/\.(exe|com)$/i.test(name) ? ['.exe', '.com'] : [''];
  return folders.flatMap((folder) => endings.map((end) => resolve(join(folder, name + end))));
}

/** @param {string} path */
function isProgram(path) {
  try {
    accessSync(path, constants.X_OK);
    return statSync(path).isFile();
  } catch {
    return false;
  }
}
