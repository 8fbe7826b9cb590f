import type { LaunchOptions } from '@playwright/test';
import { findChromium } from '../../scripts/lib/chromium.js';

/** Leads to 127.0.0.1, but browsers treat it as insecure, like a laptop's address on a LAN. */
const INSECURE_HOST = 'beetle.test';

export const insecureBase = (port: number) => `http://${INSECURE_HOST}:${port}/`;

/** Launches the installed Chromium. Playwright's own flags already keep it off the internet. */
export function chromiumOptions(): LaunchOptions {
  const executablePath = findChromium();
  if (!executablePath) throw new Error('No Chromium was found. "npm test" installs it.');
  return {
    executablePath,
    args: [
      `--host-resolver-rules=MAP ${INSECURE_HOST} 127.0.0.1`,
      // A proxy in the environment would be asked for that host.
      '--no-proxy-server',
    ],
  };
}
