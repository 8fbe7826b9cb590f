import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { RoomDice, seededDie } from '@beetle/engine';
import { expect, test } from 'vitest';

const DOC = readFileSync(new URL('../docs/fairness.md', import.meta.url), 'utf8');

/** The first 5,000 faces of a call to the page's Python. */
function facesInPython(call) {
  const recipes = [...DOC.matchAll(/```python\n(.*?)```/gs)].map(([, recipe]) => recipe);
  const input = `${recipes.join('\n')}\nf = ${call}\nprint([next(f) for _ in range(5000)])`;
  return JSON.parse(execFileSync(process.env.BEETLE_PYTHON ?? 'python3', ['-'], { input }));
}

test.each([2 ** 32, 12_345_678_901, 2 ** 53 - 1])('the documented Python rolls seed %i', (seed) => {
  const die = seededDie(seed);
  const ours = Array.from({ length: 5000 }, () => die.face());
  expect(facesInPython(`seeded_faces(${seed})`)).toEqual(ours);
  expect(DOC.includes(`starts with ${ours.slice(0, 10).join(', ')}.`)).toBe(seed === 2 ** 32);
});

test.each([[['a', 'b']], [['"\\ ~']], [[]]])(
  'the documented Python rolls our dice for nonces %j',
  (nonces) => {
    const dice = new RoomDice({ secret: () => 's' });
    const draw = { purpose: 'roll', game: 1, seat: 1, nonceCount: nonces.length };
    const ours = Array.from({ length: 5000 }, (_, n) =>
      dice.face({ seed: null, nonces }, { ...draw, n }),
    );
    expect(facesInPython(`faces("roll", "s", ${JSON.stringify(nonces)}, 1, 1)`)).toEqual(ours);
    expect(DOC.includes(`begins ${ours.slice(0, 10).join(', ')}.`)).toBe(nonces.length === 2);
  },
);
