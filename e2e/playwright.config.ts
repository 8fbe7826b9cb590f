import { defineConfig } from '@playwright/test';
import { chromiumOptions } from './support/chromium.ts';

// The timeouts only bound a hang.
export default defineConfig({
  testMatch: '**/*.spec.ts',
  // Playwright empties this folder first, so runs that overlap each need their own.
  outputDir: process.env.BEETLE_TEST_OUTPUT || 'test-results',
  workers: 3,
  fullyParallel: true,
  retries: 0,
  forbidOnly: true,
  reporter: 'list',
  timeout: 600_000,
  expect: { timeout: 20_000 },
  use: { launchOptions: chromiumOptions() },
});
