import { expect, test } from 'vitest';
import { CARDS_PATH, DICE_PATH, resultsPath, roomPath, routeOf, watchPath } from './paths.ts';

test.each([
  ['', { page: 'home' }],
  [DICE_PATH, { page: 'dice' }],
  ['Dice/', { page: 'dice' }],
  ['dice/4', { page: 'missing' }],
  [roomPath('CDF346'), { page: 'room', code: 'CDF346' }],
  [watchPath('CDF346'), { page: 'watch', code: 'CDF346' }],
  [resultsPath('CDF346'), { page: 'results', code: 'CDF346' }],
  ['r/CDF346/watch/results', { page: 'missing' }],
  [CARDS_PATH, { page: 'cards' }],
  ['r/cdf-346/', { page: 'room', code: 'CDF346' }],
  ['r/cdf%20346/watch/', { page: 'watch', code: 'CDF346' }],
  ['r/CDF34', { page: 'missing' }],
  ['r/%E0%A4%A', { page: 'missing' }],
  ['r/CDF346/other', { page: 'missing' }],
  ['CDF346', { page: 'missing' }],
])('the path "%s" names %o', (path, route) => {
  expect(routeOf(path)).toEqual(route);
});
