import { readFileSync } from 'node:fs';
import type { Locator } from '@playwright/test';

/** Clicks a link or button, and resolves to the file that arrives. */
export async function download(control: Locator) {
  const [file] = await Promise.all([control.page().waitForEvent('download'), control.click()]);
  const path = await file.path();
  const bytes = readFileSync(path);
  return { name: file.suggestedFilename(), path, bytes, text: bytes.toString() };
}
