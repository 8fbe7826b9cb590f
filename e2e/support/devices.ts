// A page in a new context costs three times what it does in a used one, which has its scripts
// compiled. So a page that a test has not changed for good is wiped, and lent to a later test.
import type { Browser, BrowserContextOptions, Page } from '@playwright/test';
import { languageOf } from './language.ts';
import { PHONE } from './layout.ts';
import { leaveClear, painted } from './paint.ts';

export interface DeviceOptions extends BrowserContextOptions {
  /** Nothing is in its cache, and no later test gets it. */
  isNew?: boolean;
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

function wipeStorage() {
  localStorage.clear();
  sessionStorage.clear();
  window.name = '';
  return new Promise((done, failed) =>
    Object.assign(indexedDB.deleteDatabase('beetle:rooms'), { onsuccess: done, onerror: failed }),
  );
}

/** Tells `note` what each call of these methods gives. */
function watchCalls(owner, methods: string[], note) {
  for (const method of methods) {
    const real = owner[method].bind(owner);
    owner[method] = async (...given) => {
      const result = await real(...given);
      note(result);
      return result;
    };
  }
}

async function newDevice(browser: Browser, { isNew = false, hasMedia = false, ...options }) {
  const context = await browser.newContext(options);
  languageOf.set(context, options.locale);
  await context.addInitScript(reportViolations);
  await context.addInitScript(leaveClear);
  if (!hasMedia) await context.addInitScript(removeMedia);
  const page = await context.newPage();
  const session = await context.newCDPSession(page);
  const [faults, undos, origins] = [[] as string[], [], new Set()];

  context.on('weberror', (fault) => faults.push(String(fault.error().stack)));
  // The error boundary logs what it catches. The browser's own reports have no arguments.
  context.on('console', (line) => {
    if (line.type() === 'error' && line.args().length > 0) faults.push(line.text());
  });

  let isSpoilt = isNew || options.javaScriptEnabled === false;
  const spoil = () => {
    isSpoilt = true;
  };
  watchCalls(page, ['route', 'routeWebSocket', 'exposeFunction'], spoil);
  watchCalls(context, ['route', 'addInitScript', 'setOffline'], spoil);
  watchCalls(page.clock, ['install', 'setFixedTime'], spoil);
  watchCalls(page, ['addInitScript'], (script) => undos.push(() => script.dispose()));
  watchCalls(context, ['newCDPSession'], (other) => undos.push(() => other.detach()));
  context.on('page', spoil);
  page.on('close', spoil);
  page.on('framenavigated', (frame) => origins.add(new URL(frame.url()).origin));

  /** Resolves to whether it is as good as new. It must have been nowhere but at `home`. */
  async function wipe(home: string) {
    if (isSpoilt || [...origins].join() !== new URL(home).origin) return false;
    await Promise.allSettled(undos.splice(0).map((undo) => undo()));
    // Storage is reached from its own origin, and this page has no script to write to it again.
    await page.goto(`${home}healthz`);
    await Promise.all([
      page.evaluate(wipeStorage),
      page.mouse.move(0, 0),
      session.send('Page.resetNavigationHistory'),
    ]);
    origins.clear();
    return true;
  }

  return { page, faults, wipe };
}

/** The devices of one worker. */
export function devicesIn(browser: Browser) {
  const [spare, lent] = [[], []];

  const lend: NewDevice = async ({
    viewport = PHONE,
    colorScheme = 'light',
    reducedMotion = 'reduce',
    ...fixed
  } = {}) => {
    const sort = JSON.stringify(fixed);
    const at = spare.findLastIndex((device) => device.sort === sort);
    const [device] =
      at < 0
        ? [{ sort, ...(await newDevice(browser, { viewport, ...fixed })) }]
        : spare.splice(at, 1);
    lent.push(device);
    await device.page.setViewportSize(viewport);
    await device.page.emulateMedia({
      colorScheme,
      reducedMotion,
      forcedColors: 'none',
      media: null,
    });
    return device.page;
  };

  /** Ends a test's loans, and resolves to the faults in their pages. With no `home`, none is kept. */
  async function takeBack(home?: string) {
    const devices = lent.splice(0);
    const keepOrClose = async (device) =>
      home && (await device.wipe(home)) ? spare.push(device) : device.page.context().close();
    await Promise.all(devices.map(keepOrClose));
    return devices.flatMap(({ faults }) => faults.splice(0));
  }

  /** Saves what each lent page shows, if it still can. */
  const savePictures = (pathOf: (name: string) => string) =>
    Promise.allSettled(
      lent.map(({ page }, index) =>
        painted(page, () => page.screenshot({ path: pathOf(`device-${index}.png`) })),
      ),
    );

  return { lend, takeBack, savePictures };
}
