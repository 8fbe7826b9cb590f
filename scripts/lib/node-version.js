import { Failure } from './failure.js';

/**
 * @param {string} range a lower bound such as `>=20.19`
 * @param {string} version
 */
export function requireNode(range, version) {
  const minimum = range.replace('>=', '');
  if (version.localeCompare(minimum, 'en', { numeric: true }) >= 0) return;
  throw new Failure(
    `Beetle Drive needs Node ${minimum} or later, and this is ${version}. Get it from https://nodejs.org.`,
  );
}
