import { createHash } from 'node:crypto';
import { existsSync, mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';

/**
 * @typedef {object} Step
 * @property {string} stamp the file that records the last complete run
 * @property {string[]} inputs files whose contents decide the result
 * @property {() => string[]} outputs paths that must stay in place for the result to stand
 * @property {() => Promise<void>} action
 */

/**
 * Runs a step unless its last run finished, with the same inputs, and its outputs are still there.
 * @param {Step} step
 */
export async function runUnlessFresh({ stamp, inputs, outputs, action }) {
  // Taken before the action, so that a file edited meanwhile is picked up next time.
  const digest = fingerprint(inputs);
  const record = () => JSON.stringify({ digest, outputs: outputs().filter(existsSync) });
  if (existsSync(stamp) && readFileSync(stamp, 'utf8') === record()) return;
  rmSync(stamp, { force: true });
  await action();
  mkdirSync(dirname(stamp), { recursive: true });
  writeFileSync(stamp, record());
}

/**
 * Covers the platform and Node too: which native binaries are installed depends on both.
 * @param {string[]} files
 */
function fingerprint(files) {
  const hash = createHash('sha256').update(
    `${process.platform} ${process.arch} ${process.version}`,
  );
  for (const file of files.filter(existsSync)) {
    const content = readFileSync(file);
    hash.update(`\0${file}\0${content.length}\0`).update(content);
  }
  return hash.digest('hex');
}
