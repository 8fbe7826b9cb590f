import { expect, test } from 'vitest';
import { readCases } from '../testing/cases.ts';
import { GlibcRandom } from './glibc.ts';

test.each(readCases('glibc-rand'))('seed $seed gives what glibc gives', (known) => {
  const random = new GlibcRandom(known.seed);
  const values = Array.from({ length: 1000 }, () => random.next());
  expect([...values.slice(0, 3), values[999]]).toEqual([
    known.first,
    known.second,
    known.third,
    known.thousandth,
  ]);
});
