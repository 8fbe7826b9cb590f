import { succeeds, tool } from './child.js';
import { TOOLING } from './workspace.js';

/**
 * Checks lint rules, formatting and import order. A warning counts as a failure.
 * @param {string[]} args
 */
export function biomePasses(args) {
  const biome = tool(TOOLING, '@biomejs/biome', 'biome');
  return succeeds([...biome, 'check', '--error-on-warnings', ...args]);
}
