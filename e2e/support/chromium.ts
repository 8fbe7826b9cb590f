import type { LaunchOptions } from '@playwright/test';
import { findChromium } from '../../scripts/lib/chromium.js';

/** Leads to 127.0.0.1, but browsers treat it as insecure, like a laptop's address on a LAN. */
const INSECURE_HOST = 'beetle.test';

export const insecureBase = (port: number) => `http://${INSECURE_HOST}:${port}/`;

const COSTLY_FEATURES = [
  // Every window would load the address bar's pop-ups, at about a second of CPU time.
  'WebUIOmniboxPopup',
  'WebUIOmniboxAimPopup',
  // The allocator guards against hostile pages and hands memory back. A test needs neither.
  'PartitionAllocBackupRefPtr',
  'PartitionAllocEventuallyZeroFreedMemory',
  'PartitionAllocMemoryReclaimer',
  'PartitionAllocSchedulerLoopQuarantine',
  'PartitionAllocWithAdvancedChecks',
  // Each page load would build its frame and compositor anew.
  'RenderDocument',
];

/** What Playwright disables. Chromium obeys only the last `--disable-features`, which is ours. */
const PLAYWRIGHT_FEATURES = [
  'AimEnabled',
  'AvoidCorsURLLoaderRestartOnRedirect',
  'AvoidUnnecessaryBeforeUnloadCheckSync',
  'DestroyProfileOnBrowserClose',
  'HttpsFirstBalancedModeAutoEnable',
  'HttpsUpgrades',
  'LensOverlay',
  'MediaRouter',
  'NetworkTimeServiceQuerying',
  'OptimizationHints',
  'PaintHolding',
  'PreconnectToSearch',
  'SuppressFullscreenFromUnfocusedView',
  'TcpPortRandomizationWin',
  'ThirdPartyStoragePartitioning',
];

/** Launches the installed Chromium, with none of its own traffic to the internet. */
export function chromiumOptions(): LaunchOptions {
  const executablePath = findChromium();
  if (!executablePath) throw new Error('No Chromium was found. "npm test" installs it.');
  return {
    executablePath,
    args: [
      `--host-resolver-rules=MAP ${INSECURE_HOST} 127.0.0.1`,
      '--no-proxy-server',
      '--disable-gpu',
      '--disable-gpu-compositing',
      '--disable-software-rasterizer',
      // Few pages live long enough to repay an optimising compiler, and no core is free for its threads.
      '--js-flags=--no-turbofan --invocation-count-for-maglev=20000 --single-threaded',
      '--disable-quic',
      '--no-first-run',
      '--disable-background-networking',
      '--disable-component-update',
      '--disable-sync',
      `--disable-features=${[...PLAYWRIGHT_FEATURES, ...COSTLY_FEATURES]}`,
    ],
  };
}
