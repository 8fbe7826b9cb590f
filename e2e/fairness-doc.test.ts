import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { RoomDice } from '@beetle/engine';
import { expect, test } from 'vitest';

const DOC = readFileSync(new URL('../docs/fairness.md', import.meta.url), 'utf8');

test.each([[['a', 'b']], [['"\\ ~']], [[]]])(
  'the documented Python rolls our dice for nonces %j',
  (nonces) => {
    const [, recipe] = /```python\n(.*?)```/s.exec(DOC);
    const input = `${recipe}\nf = faces("roll", "s", ${JSON.stringify(nonces)}, 1, 1)\nprint([next(f) for _ in range(5000)])`;
    const printed = execFileSync(process.env.BEETLE_PYTHON ?? 'python3', ['-'], { input });
    const dice = new RoomDice({ secret: () => 's' });
    const draw = { purpose: 'roll', game: 1, seat: 1, nonceCount: nonces.length };
    const ours = Array.from({ length: 5000 }, (_, n) =>
      dice.face({ seed: null, nonces }, { ...draw, n }),
    );
    expect(JSON.parse(printed)).toEqual(ours);
    expect(DOC.includes(`begins ${ours.slice(0, 10).join(', ')}.`)).toBe(nonces.length === 2);
  },
);
