import { expect, test } from 'vitest';
import {
  DICE_PATH,
  LAB_PATH,
  replayPath,
  resultsPath,
  roomPath,
  routeOf,
  watchPath,
} from './paths.ts';

test.each([
  ['', { page: 'home' }],
  [DICE_PATH, { page: 'dice' }],
  ['Dice/', { page: 'dice' }],
  ['dice/4', { page: 'missing' }],
  [roomPath('CDF346'), { page: 'room', code: 'CDF346' }],
  [watchPath('CDF346'), { page: 'watch', code: 'CDF346' }],
  [resultsPath('CDF346'), { page: 'results', code: 'CDF346' }],
  ['r/CDF346/watch/results', { page: 'missing' }],
  ['cards', { page: 'cards' }],
  [LAB_PATH, { page: 'lab' }],
  [replayPath('CDF346', 12), { page: 'replay', code: 'CDF346', game: 12 }],
  ['r/cdf346/Replay/1/', { page: 'replay', code: 'CDF346', game: 1 }],
  ['r/CDF346/replay', { page: 'missing' }],
  ['r/CDF346/replay/1.5', { page: 'missing' }],
  ['r/cdf-346/', { page: 'room', code: 'CDF346' }],
  ['r/cdf%20346/watch/', { page: 'watch', code: 'CDF346' }],
  ['r/CDF34', { page: 'missing' }],
  ['r/%E0%A4%A', { page: 'missing' }],
  ['r/CDF346/other', { page: 'missing' }],
  ['CDF346', { page: 'missing' }],
])('the path "%s" names %o', (path, route) => {
  expect(routeOf(path)).toEqual(route);
});
