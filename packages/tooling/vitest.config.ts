import { availableParallelism } from 'node:os';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { defineConfig } from 'vitest/config';
import { BaseSequencer, type TestSpecification } from 'vitest/node';
import { TEST_WORKER } from './src/test-worker.js';

const WAITERS = /\/e2e\/(cluster|drive|guards|install|network)\.test/;

/** The files that wait on other processes go first, and the rest fill the time that they leave. */
class WaitersFirst extends BaseSequencer {
  override async sort(files: TestSpecification[]) {
    const rank = ({ moduleId }: TestSpecification) => (WAITERS.test(moduleId) ? 0 : 1);
    return (await super.sort(files)).sort((a, b) => rank(a) - rank(b));
  }
}

const here = (path: string) => fileURLToPath(new URL(path, import.meta.url));

// Many tests start real processes on a busy machine. This only bounds a hang.
const TIMEOUT_MS = 300_000;

export default defineConfig({
  root: here('../..'),
  cacheDir: here('../../.cache/vitest'),
  define: { __SQLITE_WORKER__: JSON.stringify(pathToFileURL(TEST_WORKER)) },
  test: {
    globalSetup: [here('src/test-worker.js')],
    include: ['{packages,apps}/*/src/**/*.test.ts', 'scripts/**/*.test.js', 'e2e/**/*.test.ts'],
    exclude: ['**/node_modules/**', '**/.cache/**'],
    setupFiles: [here('src/seed-properties.js')],
    testTimeout: TIMEOUT_MS,
    hookTimeout: TIMEOUT_MS,
    allowOnly: false,
    sequence: { sequencer: WaitersFirst },
    // No test mocks a module, so files can share a process and what it has loaded.
    isolate: false,
    // The browser tests run meanwhile.
    maxWorkers: Math.max(2, Math.floor(availableParallelism() / 2)),
  },
});
