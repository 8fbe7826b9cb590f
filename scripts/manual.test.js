import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, it } from 'vitest';
import { ROOT } from './lib/workspace.js';

/** The anchors that GitHub makes from a page's headings. */
const anchorsOf = (page) =>
  [...readFileSync(page, 'utf8').matchAll(/^#+ (.*)/gm)].map(([, heading]) =>
    heading
      .toLowerCase()
      .replace(/[^\w -]/g, '')
      .replaceAll(' ', '-'),
  );

const pagesIn = (folder, options) =>
  readdirSync(folder, options)
    .filter((name) => name.endsWith('.md'))
    .map((name) => join(folder, name));

function linksOf(page) {
  const links = readFileSync(page, 'utf8').matchAll(/(?:\]\(|src=")(?!http)([^)"#]*)#?([^)"]*)/g);
  return [...links].map(([, path, anchor]) => ({
    file: path ? join(dirname(page), path) : page,
    anchor,
  }));
}

it('lists every page of the manual in the README, and has no broken link', () => {
  const manual = pagesIn(join(ROOT, 'docs'), { recursive: true });
  const listed = linksOf(join(ROOT, 'README.md')).map(({ file }) => file);
  expect(listed).toEqual(expect.arrayContaining(manual));
  const broken = [...pagesIn(ROOT), ...manual]
    .flatMap(linksOf)
    .filter(
      ({ file, anchor }) => !existsSync(file) || (anchor && !anchorsOf(file).includes(anchor)),
    );
  expect(broken).toEqual([]);
});
