// How far ink lags behind a finger on a slow phone, while the others at the table roll.
import { setTimeout as sleep } from 'node:timers/promises';
import { httpRooms, randomKey } from '@beetle/client';
import { must } from '@beetle/client/testing/waits';
import type { Browser } from '@playwright/test';
import { openBrowser, slowPhone } from '../lib/browser.ts';
import { connect } from '../lib/connect.ts';
import { judge, median, quantile } from '../lib/figures.ts';
import { startBeetle, withDataFolder } from '../lib/subject.ts';
import { compare } from '../lib/trials.ts';

const STROKES = 4;
const MOVES = 180;
const FRAME_MS = 16;
const COMPUTERS = 11;

/** Runs in the page. Notes how long after each move of the finger its frame had been drawn. */
function watchInk(): number[] {
  const lags: number[] = [];
  addEventListener('pointermove', ({ timeStamp }) => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = () => lags.push(performance.now() - timeStamp);
    requestAnimationFrame(() => port2.postMessage(null));
  });
  return lags;
}

async function scribble(browser: Browser, base: string) {
  const token = randomKey();
  const opened = await httpRooms(base).open({ token, kind: 'table', headStart: true });
  if (!opened.ok) throw new Error(opened.message);
  const room = opened.value.code;
  const host = await connect({ base, room, token });
  const names = Array.from({ length: COMPUTERS }, (_, n) => `Computer ${n}`);
  await must(host, { type: 'add-computers', names });
  const { page, devtools } = await slowPhone(browser);
  await page.goto(`${base}r/${room}`);
  await page.getByLabel('Your name').fill('Ann');
  await page.getByLabel('Your name').press('Enter');
  await page.getByRole('button', { name: 'Change my beetle' }).waitFor();
  await must(host, { type: 'start' });
  await page.getByRole('button', { name: 'Draw', exact: true }).click();
  const pad = await page.locator('[data-pad]').boundingBox();
  if (!pad) throw new Error('There is nowhere to draw.');

  const watched = await page.evaluateHandle(watchInk);
  const at = (n: number) => ({
    x: pad.x + pad.width * (0.5 + 0.35 * Math.sin(n / 7)),
    y: pad.y + pad.height * (0.5 + 0.35 * Math.cos(n / 11)),
  });
  const touch = (type: 'touchStart' | 'touchMove' | 'touchEnd', n?: number) =>
    devtools.send('Input.dispatchTouchEvent', { type, touchPoints: n ? [at(n)] : [] });
  for (let first = 1; first < STROKES * MOVES; first += MOVES) {
    await touch('touchStart', first);
    // A finger does not wait for the page.
    for (let n = first; n < first + MOVES; n++) {
      void touch('touchMove', n);
      await sleep(FRAME_MS);
    }
    await touch('touchEnd');
  }
  await page
    .locator('[data-pad] [data-strokes] > g')
    .nth(STROKES - 1)
    .waitFor();
  const lags = await watched.jsonValue();
  host.close();
  await page.close();
  return { 'Median, ms': median(lags), 'p95, ms': quantile(lags, 0.95) };
}

await withDataFolder(async (data) => {
  const [server, browser] = [await startBeetle(data), await openBrowser()];
  try {
    const phone = { name: 'Slow phone' };
    const of = await compare([phone], () => scribble(browser, server.base));
    judge('from finger to frame at p95, ms', of(phone, 'p95, ms'), { most: 50 });
  } finally {
    await Promise.all([browser.close(), server.stop()]);
  }
});
