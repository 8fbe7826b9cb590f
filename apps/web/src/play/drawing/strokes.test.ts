import { MAX_MESSAGE_BYTES, parseCommand } from '@beetle/protocol';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { isLoop, pointsOf } from '../../art/ink/curves.ts';
import { withChange, withStroke } from './strokes.ts';

const along = (count, at) => Array.from({ length: count }, (_, n) => at(n / (count - 1)));
const ring = (turns) =>
  along(80, (t) => ({
    x: 500 + 200 * Math.cos(t * turns * 2 * Math.PI),
    y: 500 + 150 * Math.sin(t * turns * 2 * Math.PI),
  }));

test('any scribble, however long or far off the square, is a command that the server takes', () => {
  const coordinate = fc.double({ min: -300, max: 1300, noNaN: true });
  const path = fc.array(fc.record({ x: coordinate, y: coordinate }), {
    minLength: 1,
    maxLength: 300,
    size: 'max',
  });
  fc.assert(
    fc.property(fc.array(path, { maxLength: 80, size: 'max' }), (paths) => {
      const strokes = paths.reduce(
        (all, each, at) => withStroke(all, { colour: at % 12, width: 2, fill: 'pattern' }, each),
        [],
      );
      const id = 'x'.repeat(16);
      const command = { id, type: 'draw', seat: 200, game: 99, part: 'antenna', index: 1, strokes };
      expect(parseCommand(command).ok).toBe(true);
      expect(JSON.stringify(command).length).toBeLessThan(MAX_MESSAGE_BYTES - 32);
    }),
    { numRuns: 15 },
  );
});

test('a stroke keeps its shape in far fewer points', () => {
  const [stroke] = withStroke([], { colour: 0 }, ring(1));
  expect(stroke.points.length / 2).toBeLessThan(40);
  for (const { x, y } of pointsOf(stroke)) {
    expect(Math.hypot((x - 500) / 200, (y - 500) / 150)).toBeCloseTo(1, 1);
  }
});

test('an outline is filled even if its ends miss, and a line or a zigzag is not', () => {
  const zigzag = along(21, (t) => ({ x: 300 + 400 * (Math.round(t * 20) % 2), y: 400 + 60 * t }));
  const shapes = [ring(1), ring(0.92), ring(1.1), ring(0.5), zigzag, [{ x: 1, y: 1 }]];
  expect(shapes.map(isLoop)).toEqual([true, true, true, false, false, false]);
});

test('a change keeps the strokes that its maker had not seen, and repeats none', () => {
  const [a, b, c, d] = [1, 2, 3, 4].map((colour) => ({ colour, points: [0, 0, 100, 100] }));
  expect(withChange([a, b], [], [c])).toEqual([a, b, c]);
  expect(withChange([a, b, c], [a, b], [a, d])).toEqual([a, c, d]);
  expect(withChange([a, c], [], [c])).toEqual([a, c]);
  expect(withChange([b], [a, b], [a, b, c])).toEqual([b, c]);
});
