import { expect, test } from 'vitest';
import { GlibcRandom } from '../dice/glibc.ts';
import { readCases } from '../testing/cases.ts';
import { race } from './race.ts';
import { RULE_SETS } from './rules.ts';

test.each(readCases('classic-games'))(
  'seed $seed with $players players: player $winner in $turns turns',
  ({ seed, players, winner, turns, rolls }) => {
    const random = new GlibcRandom(seed);
    const result = race(RULE_SETS.classic, players, () => random.face());
    expect(result).toEqual({ player: winner, turns, rolls });
  },
);
