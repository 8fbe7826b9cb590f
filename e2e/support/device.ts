import { readFileSync } from 'node:fs';
import { connect, hostRoom, must, playOut, sitDown } from '@beetle/client/testing';
import type { Page } from '@playwright/test';
import { button, join } from './pages.ts';

/** Records what reaches the speaker, the motor and the screen lock. The real calls still run. */
export function spyOnHardware() {
  const seen = { notes: 0, buzzes: 0, locks: [] };
  Object.assign(window, { seen });
  const after = (owner, method, note) => {
    const real = owner[method];
    owner[method] = function (...args) {
      const result = real.apply(this, args);
      note(this, result);
      return result;
    };
  };
  after(AudioScheduledSourceNode.prototype, 'start', ({ context }) => {
    if (context.state === 'running') seen.notes++;
  });
  after(Navigator.prototype, 'vibrate', () => seen.buzzes++);
  if (!navigator.wakeLock) return;
  after(WakeLock.prototype, 'request', async (_, lock) => seen.locks.push(await lock));
}

export const hardwareOf = (page: Page) =>
  page.evaluate(() => {
    const { notes, buzzes, locks } = window.seen;
    return { notes, buzzes, locks: locks.filter(({ released }) => !released).length };
  });

/** Makes each named storage throw, as it does where site data is blocked. */
export function blockStorage(names: string[]) {
  for (const name of names) {
    Object.defineProperty(window, name, {
      get() {
        throw new DOMException('Storage is blocked.', 'SecurityError');
      },
    });
  }
}

/** The page sits down first, and Bob joins it over a socket. Seed 42 begins 1, 1, 6. */
export async function againstBob(page: Page, base: string, home: string) {
  const address = await hostRoom(base, { seed: 42 });
  await page.goto(`${home}r/${address.room}`);
  await join(page, 'Ann');
  return { address, bob: await sitDown(address, 'Bob') };
}

/** Plays a whole game for one player, and shows its result on a page that holds that seat. */
export async function showWin(page: Page, base: string, home: string, name: string) {
  const address = await hostRoom(base, { seed: 42, rules: 'quick' });
  const player = await connect(address);
  await must(player, { type: 'join', name });
  await must(player, { type: 'start' });
  await playOut(player);
  player.close();
  await page.addInitScript(({ room, token }) => {
    localStorage.setItem(`beetle:token:${room}`, token);
  }, address);
  await page.goto(`${home}r/${address.room}`);
}

export async function downloadPicture(page: Page) {
  const arrival = page.waitForEvent('download');
  await button(page, 'Save picture').click();
  const download = await arrival;
  return { name: download.suggestedFilename(), bytes: readFileSync(await download.path()) };
}

/** Decodes a picture: its size, and the share of its pixels that have each of the given colours. */
export const examine = (page: Page, bytes: Buffer, colours: Record<string, number> = {}) =>
  page.evaluate(
    async ([base64, wanted]) => {
      const blob = new Blob([Uint8Array.from(atob(base64), (byte) => byte.charCodeAt(0))]);
      const picture = await createImageBitmap(blob);
      const { width, height } = picture;
      const pen = new OffscreenCanvas(width, height).getContext('2d');
      pen.drawImage(picture, 0, 0);
      const pixels = new DataView(pen.getImageData(0, 0, width, height).data.buffer);
      const shareOf = (colour) => {
        let count = 0;
        for (let at = 0; at < pixels.byteLength; at += 4) {
          if (pixels.getUint32(at) >>> 8 === colour) count++;
        }
        return count / (width * height);
      };
      const shares = Object.entries(wanted).map(([name, colour]) => [name, shareOf(colour)]);
      return { width, height, ...Object.fromEntries(shares) };
    },
    [bytes.toString('base64'), colours],
  );
