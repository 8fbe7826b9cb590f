import { completeParts, rulesOf } from '@beetle/engine';
import { expect, test } from 'vitest';
import { drawnSoFar } from './drawing-in.ts';

const rules = rulesOf({ rules: 'classic' });
const LINE = { colour: 0, points: [0, 0, 1000, 0, 1000, 1000] };
const DOT = { colour: 2, points: [500, 500] };
const drawing = new Map([
  ['leg 1', [DOT]],
  ['body 0', [LINE, DOT]],
]);

test('a drawing comes in from nothing, along the line of its first part', () => {
  expect(drawnSoFar(rules, drawing, 0).parts).toEqual({});
  const { parts, strokes, pen } = drawnSoFar(rules, drawing, 0.1);
  expect(parts).toEqual({ body: 1 });
  expect(pen?.x).toBeGreaterThan(0);
  expect(pen?.x).toBeLessThan(1000);
  expect(strokes.get('body 0')).toEqual([{ colour: 0, points: [0, 0, pen?.x, 0] }]);
});

test('nothing that has appeared goes again, and it ends as the whole drawing', () => {
  const sizes = Array.from({ length: 200 }, (_, step) => {
    const { parts, strokes } = drawnSoFar(rules, drawing, step / 200);
    const points = [...strokes.values()].flat().flatMap((stroke) => stroke.points);
    return points.length + Object.values(parts).reduce((sum, count) => sum + count, 0);
  });
  expect(sizes).toEqual([...sizes].sort((a, b) => a - b));
  const nearly = drawnSoFar(rules, drawing, 0.9999);
  expect(nearly.parts).toEqual(completeParts(rules));
  expect([...nearly.strokes].filter(([, own]) => own.length > 0)).toEqual([...drawing].reverse());
});
