import { httpRooms, randomKey } from '@beetle/client';
import type { Browser } from '@playwright/test';
import { openBrowser, slowPhone } from '../lib/browser.ts';
import { judge } from '../lib/figures.ts';
import { BASELINE, PROGRAM } from '../lib/program.ts';
import { startBeetle, withDataFolder } from '../lib/subject.ts';
import { compare } from '../lib/trials.ts';

const NETWORK = {
  offline: false,
  latency: 150,
  downloadThroughput: 1.6e6 / 8,
  uploadThroughput: 750e3 / 8,
};

/** Notes the first frame with a name box in it, and the first with the room's own. */
function watchForBoxes() {
  for (const [name, selector] of Object.entries({ box: 'form input', room: '#app form input' })) {
    const look = () =>
      [...document.querySelectorAll(selector)].some((box) => box.checkVisibility())
        ? // A timer runs once that frame has been drawn.
          setTimeout(() => performance.mark(name))
        : requestAnimationFrame(look);
    requestAnimationFrame(look);
  }
}

async function visit(browser: Browser, url: string) {
  const { page, devtools } = await slowPhone(browser);
  await devtools.send('Network.enable');
  await devtools.send('Network.emulateNetworkConditions', NETWORK);
  await page.addInitScript(watchForBoxes);
  // The page's clock began with the visit.
  const timeOf = async (mark: string) => {
    const find = (name: string) => performance.getEntriesByName(name)[0]?.startTime;
    return Number(await (await page.waitForFunction(find, mark, { polling: 200 })).jsonValue());
  };
  const open = async () => {
    await page.goto('about:blank');
    await page.goto(url, { waitUntil: 'commit' });
    return { box: await timeOf('box'), room: await timeOf('room') };
  };
  const [first, next] = [await open(), await open()];
  await page.close();
  return { 'Name box, ms': first.box, 'The room, ms': first.room, 'Next visit, ms': next.box };
}

const trial = (browser: Browser, program: string) =>
  withDataFolder(async (data) => {
    const server = await startBeetle(data, [], [], program);
    try {
      const opened = await httpRooms(server.base).open({ token: randomKey(), kind: 'table' });
      if (!opened.ok) throw new Error(opened.message);
      return await visit(browser, `${server.base}r/${opened.value.code}`);
    } finally {
      await server.stop();
    }
  });

const own = { name: 'This build', program: PROGRAM };
const baselines = BASELINE ? [{ name: 'Baseline', program: BASELINE }] : [];
const browser = await openBrowser();
try {
  const of = await compare([own, ...baselines], ({ program }) => trial(browser, program));
  judge('first visit to the room, ms', of(own, 'The room, ms'), { most: 2000 });
  for (const baseline of baselines) {
    const share = of(own, 'Name box, ms') / of(baseline, 'Name box, ms');
    judge('name box against the baseline', share, { most: 0.667 });
  }
} finally {
  await browser.close();
}
