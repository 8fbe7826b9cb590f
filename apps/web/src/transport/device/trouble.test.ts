import { afterEach, expect, test, vi } from 'vitest';
import { troubleOf } from './trouble.ts';

afterEach(() => vi.unstubAllGlobals());

test.each([
  ['QuotaExceededError', '', 'full'],
  ['SecurityError', 'The operation is insecure.', 'blocked'],
  ['UnknownError', 'The user denied permission to access the database.', 'blocked'],
  ['UnknownError', 'Connection to Indexed Database server lost.', 'lost'],
  ['InvalidStateError', 'The database connection is closing.', 'lost'],
  ['VersionError', 'The requested version (1) is less than the existing version (2).', 'lost'],
])('%s, “%s”, is storage that is %s', (name, message, trouble) => {
  expect(troubleOf(new DOMException(message, name))).toBe(trouble);
});

test('another fault is not blamed on storage, unless the browser has none', () => {
  expect(troubleOf(new ReferenceError('indexedDB is not defined'))).toBe('blocked');
  vi.stubGlobal('indexedDB', {});
  expect(troubleOf(new TypeError('Intl.Segmenter is not a constructor'))).toBe('broken');
});
