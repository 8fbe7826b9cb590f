import { resolve } from 'node:path';
import { defineConfig } from '@playwright/test';

// Playwright only runs these tests. It drives no builds of Firefox and WebKit but its own, so
// Selenium drives the system's. The timeouts only bound a hang.
export default defineConfig({
  testMatch: '*.suite.ts',
  outputDir: resolve(process.env.BEETLE_TEST_OUTPUT || 'test-results', 'engines'),
  projects: [{ name: 'firefox' }, { name: 'webkit' }],
  workers: 2,
  retries: 0,
  forbidOnly: true,
  reporter: 'list',
  timeout: 240_000,
  expect: { timeout: 30_000 },
});
