import { hash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { setImmediate as nextTurn } from 'node:timers/promises';
import type { Services } from '@beetle/runtime';
import { customAlphabet } from 'nanoid';

/** What the runtime is given of Node. */
export const nodePlatform = () =>
  ({
    // Several times quicker than the engine's portable one, which tells over a chain of a thousand.
    digest: (text) => hash('sha256', text),
    randomText: (alphabet, length) => customAlphabet(alphabet, length)(),
    uptime: () => performance.now(),
    setTimer,
    nextTurn: oneEachTurn(),
    // Once bundled, this file holds the runtime and the engine, or names them by their hashes.
    build: hash('sha256', readFileSync(new URL(import.meta.url))),
  }) satisfies Partial<Services>;

function setTimer(ring: () => void, ms: number): () => void {
  const timer = setTimeout(ring, ms);
  return () => clearTimeout(timer);
}

function oneEachTurn(): Services['nextTurn'] {
  let last = Promise.resolve();
  return () => {
    last = last.then(() => nextTurn());
    return last;
  };
}

/** Runs a pass as soon as the sockets have been read, but no sooner than `ms` after the last began. */
export function passesAtMostEvery(ms: number): Services['schedulePass'] {
  let lastAt = Number.NEGATIVE_INFINITY;
  return (pass) => {
    const run = () => {
      lastAt = performance.now();
      pass();
    };
    const wait = lastAt + ms - performance.now();
    if (wait > 0) setTimeout(run, Math.round(wait));
    else setImmediate(run);
  };
}
