import { expect, test } from 'vitest';
import { distance, measureLoop } from './curves.ts';
import { stripesOf } from './stripes.ts';

test('stripes cross a loop from edge to edge, and stay inside it', () => {
  const [middle, radius] = [{ x: 500, y: 400 }, 200];
  const loop = Array.from({ length: 56 }, (_, at) => ({
    x: middle.x + radius * Math.cos((at / 56) * 2 * Math.PI),
    y: middle.y + radius * Math.sin((at / 56) * 2 * Math.PI),
  }));
  const stripes = stripesOf(loop, radius);
  expect(stripes).toHaveLength(4);
  for (const stripe of stripes) {
    expect(Math.max(...stripe.map((point) => distance(point, middle)))).toBeLessThan(radius + 1);
    const onRim = stripe.filter((point) => distance(point, middle) > radius - 1);
    expect([onRim.some(({ x }) => x < 450), onRim.some(({ x }) => x > 550)]).toEqual([true, true]);
  }
  const painted = stripes.reduce((sum, stripe) => sum + measureLoop(stripe).area, 0);
  expect(painted / measureLoop(loop).area).toBeCloseTo(0.44, 1);
});
