import type { Browser, BrowserContextOptions, Page } from '@playwright/test';
import { languageOf } from './language.ts';
import { PHONE } from './layout.ts';

export interface DeviceOptions extends BrowserContextOptions {
  /** Without it the page has no sound and no video to keep it awake, which are costly to play. */
  hasMedia?: boolean;
}

export type NewDevice = (options?: DeviceOptions) => Promise<Page>;

function reportViolations() {
  addEventListener('securitypolicyviolation', ({ violatedDirective, blockedURI }) => {
    throw new Error(`${blockedURI} violates ${violatedDirective}`);
  });
}

function removeMedia() {
  delete window.AudioContext;
  delete HTMLCanvasElement.prototype.captureStream;
}

/** Opens a page in a context of its own, and adds whatever goes wrong in it to `faults`. */
export async function openDevice(
  browser: Browser,
  faults: string[],
  { hasMedia = false, ...options }: DeviceOptions,
) {
  const context = await browser.newContext({
    viewport: PHONE,
    reducedMotion: 'reduce',
    ...options,
  });
  languageOf.set(context, options.locale);
  await context.addInitScript(reportViolations);
  if (!hasMedia) await context.addInitScript(removeMedia);
  context.on('weberror', (fault) => faults.push(String(fault.error().stack)));
  // The error boundary logs what it catches. The browser's own reports have no arguments.
  context.on('console', (line) => {
    if (line.type() === 'error' && line.args().length > 0) faults.push(line.text());
  });
  return context.newPage();
}
