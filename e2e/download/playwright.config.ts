import { resolve } from 'node:path';
import { defineConfig } from '@playwright/test';
import chromium from '../playwright.config.ts';

// One worker, since each unpacks a zip, and under Wine sets up a Windows.
export default defineConfig({
  ...chromium,
  testMatch: '*.suite.ts',
  outputDir: resolve(process.env.BEETLE_TEST_OUTPUT || 'test-results', 'download'),
  projects: [
    { name: 'native', ...(process.platform !== 'linux' && { grepInvert: /@linux/ }) },
    { name: 'wine', grepInvert: /@linux/ },
  ],
  workers: 1,
  expect: { timeout: 60_000 },
});
