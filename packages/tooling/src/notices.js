import { readdirSync, readFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { ROOT, readJson, TOOLING } from '../../../scripts/lib/workspace.js';

/** The pages' typeface is cut from this package, so its licence goes wherever they do. */
export const TYPEFACE = join(TOOLING, 'node_modules', '@fontsource-variable', 'nunito');

const PACKAGE_FOLDER = /^.*[\\/]node_modules[\\/](?:@[^\\/]+[\\/])?[^\\/]+/;
const LEGAL_FILE = /^(licen[cs]e|copying|notice)/i;
/** From a heading that says "licence" to the end, for a package that has no file for it. */
const README_LICENCE = /^#*\s*licen[cs]e\b.*\n[\s\S]*/im;
const RULE = '-'.repeat(80);

/**
 * The licence of every package that a bundled file came from.
 * @param {readonly string[]} bundled paths, absolute or from the repository's root
 */
export function noticesOf(bundled) {
  const packages = bundled.flatMap((file) => PACKAGE_FOLDER.exec(resolve(ROOT, file)) ?? []);
  const notices = new Set([...new Set([...packages, TYPEFACE])].map(noticeOf).sort());
  const heading = 'Beetle Drive bundles the packages below, each under its own licence.';
  return `${[heading, ...notices].join(`\n\n${RULE}\n`)}\n`;
}

/** @param {string} folder */
function noticeOf(folder) {
  const { name, version, license } = readJson(join(folder, 'package.json'));
  const textsOf = (/** @type {RegExp} */ pattern) =>
    readdirSync(folder)
      .filter((file) => pattern.test(file))
      .map((file) => readFileSync(join(folder, file), 'utf8').trim());
  const text =
    textsOf(LEGAL_FILE).join('\n\n') || README_LICENCE.exec(textsOf(/^readme/i).join('\n'))?.[0];
  if (!text) throw new Error(`${name} is bundled, but its licence was not found in ${folder}.`);
  return `${name} ${version}${license ? ` (${license})` : ''}\n\n${text}`;
}
