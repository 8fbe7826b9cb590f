import { defineConfig } from '@playwright/test';
import { chromiumOptions } from './support/chromium.ts';

/** What `npm test` runs: the tests with this tag, and the promises. The rest are `test:screens`. */
const MAIN = /@main\b|promises[\\/]/;

const STEP_MS = 60_000;

// The timeouts only bound a hang.
export default defineConfig({
  testMatch: '**/*.spec.ts',
  projects: [
    { name: 'main', grep: MAIN },
    { name: 'screens', grepInvert: MAIN },
  ],
  // Playwright empties this folder first, so runs that overlap each need their own.
  outputDir: process.env.BEETLE_TEST_OUTPUT || 'test-results',
  workers: 3,
  fullyParallel: true,
  retries: 0,
  forbidOnly: true,
  reporter: 'list',
  timeout: 600_000,
  expect: { timeout: 20_000, toPass: { timeout: STEP_MS } },
  use: { launchOptions: chromiumOptions(), actionTimeout: STEP_MS, navigationTimeout: STEP_MS },
});
