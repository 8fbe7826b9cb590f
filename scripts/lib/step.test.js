import { rmSync, utimesSync } from 'node:fs';
import { describe, expect, it, onTestFinished } from 'vitest';
import { scratch } from '../testing/scratch.js';
import { filesUnder } from './files.js';
import { runUnlessFresh } from './step.js';

/** A step that has run once. `ran` tries it again and says whether its action was called. */
async function completedStep() {
  const { path, write } = scratch();
  const ran = async (during = () => {}) => {
    let called = false;
    await runUnlessFresh({
      stamp: path('stamps/step'),
      inputs: filesUnder(path('in')),
      outputs: () => filesUnder(path('out')),
      action: async () => {
        called = true;
        write('out/one');
        write('out/two');
        during();
      },
    });
    return called;
  };
  write('in/a', 'first');
  write('in/deep/b', 'second');
  expect(await ran()).toBe(true);
  return { path, write, ran };
}

describe('runUnlessFresh', () => {
  it.each([
    ['nothing changed', () => {}],
    ['an input was only touched', ({ path }) => utimesSync(path('in/a'), 1, 1)],
    ['a tool wrote to node_modules', ({ write }) => write('in/node_modules/.vite/x')],
  ])('skips when %s', async (_, change) => {
    const step = await completedStep();
    change(step);
    expect(await step.ran()).toBe(false);
  });

  it.each([
    ['an input is edited', ({ write }) => write('in/a', 'FIRST')],
    ['an input is added', ({ write }) => write('in/empty')],
    ['an input is deleted', ({ path }) => rmSync(path('in/deep/b'))],
    ['one output is deleted', ({ path }) => rmSync(path('out/two'))],
    ['the stamp is cut short', ({ write }) => write('stamps/step', '{"dig')],
  ])('runs once more when %s', async (_, change) => {
    const step = await completedStep();
    change(step);
    expect([await step.ran(), await step.ran()]).toEqual([true, false]);
  });

  it('runs once more under another version of Node', async () => {
    const { ran } = await completedStep();
    const { version } = process;
    onTestFinished(() => Object.defineProperty(process, 'version', { value: version }));
    Object.defineProperty(process, 'version', { value: 'v99.0.0' });
    expect([await ran(), await ran()]).toEqual([true, false]);
  });

  it('distrusts an unfinished run, even once the inputs are put back', async () => {
    const { write, ran } = await completedStep();
    write('in/a', 'broken');
    const interrupt = () => {
      throw new Error('interrupted');
    };
    await expect(ran(interrupt)).rejects.toThrow('interrupted');
    write('in/a', 'first');
    expect(await ran()).toBe(true);
  });

  it('notices an edit made while it was running', async () => {
    const { write, ran } = await completedStep();
    write('in/a', 'edited');
    await ran(() => write('in/a', 'edited again'));
    expect(await ran()).toBe(true);
  });
});
