import { expect, test } from 'vitest';
import { audit } from '../audit/audit.ts';
import { TestRoom } from '../testing/room.ts';
import { GlibcRandom } from './glibc.ts';
import { isLargeSeed, isSeed, largeSeedFrom, MAX_SEED, seededDie } from './seed.ts';
import { Xoshiro } from './xoshiro.ts';

const facesOf = (die, length = 50) => Array.from({ length }, () => die.face());

test.each([
  [0, GlibcRandom],
  [2 ** 32 - 1, GlibcRandom],
  [2 ** 32, Xoshiro],
  [MAX_SEED, Xoshiro],
])('seed %i gives the faces of %o', (seed, Generator) => {
  expect(facesOf(seededDie(seed))).toEqual(facesOf(new Generator(seed)));
});

test.each([-1, 2 ** 53, 1.5, Number.NaN, '7', undefined])('%s is no seed', (seed) => {
  expect(() => seededDie(seed)).toThrow(/whole number from 0 to 9007199254740991/);
});

test('every seed that we pick is a large one', () => {
  const ends = [0, 2 ** 32 - 1].map(largeSeedFrom);
  expect(ends.map((seed) => isSeed(seed) && isLargeSeed(seed))).toEqual([true, true]);
});

test('a table with a large seed rolls that seed’s faces, and passes its check', () => {
  const { commits } = new TestRoom({ seed: MAX_SEED }).seat(3).start().playOut();
  const rolls = commits.flatMap(({ events }) => events).filter(({ type }) => type === 'rolled');
  expect(rolls.map(({ face }) => face)).toEqual(facesOf(new Xoshiro(MAX_SEED), rolls.length));
  expect(audit(commits)).toMatchObject({ fault: null, seed: MAX_SEED });
});
