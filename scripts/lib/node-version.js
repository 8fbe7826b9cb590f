import { Failure } from './failure.js';

/**
 * @param {string} range as in `engines`, such as `^20.19 || >=22.12`
 * @param {string} version
 */
export function requireNode(range, version) {
  const lines = range.split('||').map((text) => {
    const least = text.replace(/[^\d.]|\.x/g, '');
    return { least, major: parseInt(least, 10), open: text.includes('>=') };
  });
  const fits = lines.some(
    ({ least, major, open }) =>
      version.localeCompare(least, 'en', { numeric: true }) >= 0 &&
      (open || parseInt(version, 10) === major),
  );
  if (fits) return;
  const wanted = lines
    .map(({ least, major, open }) => `${least} or ${open ? 'later' : `a later ${major}`}`)
    .join(', or ');
  throw new Failure(
    `Beetle Drive needs Node ${wanted}, and this is ${version}. Get it from https://nodejs.org.`,
  );
}
