import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';

test('the index lists every stylesheet once', () => {
  const index = readFileSync(new URL('./index.css', import.meta.url), 'utf8');
  const listed = [...index.matchAll(/@import "\.\/(.+)";/g)].map(([, name]) => name);
  const files = readdirSync(new URL('.', import.meta.url)).filter((name) => name.endsWith('.css'));
  expect([...listed, 'index.css'].sort()).toEqual(files.sort());
});
