import type { Locator, Page } from '@playwright/test';

export const padOf = (page: Page) => page.getByRole('application', { name: 'Drawing pad' });

export const drawButton = (page: Page) => page.getByRole('button', { name: 'Draw', exact: true });

/** The strokes of the part that is on the pad. */
export const inkOnPad = (page: Page) => padOf(page).locator('[data-strokes] > g');

/** The hand-drawn strokes of a seat's beetle. */
export const inkOf = (within: Page | Locator, seat: number) =>
  within.locator(`[data-seat="${seat}"] [data-ink] > g`);

/** A wobbly ring, as shares of the pad's shorter side from its middle. */
export const ring = (radius: number, [x, y] = [0, 0], count = 24) =>
  Array.from({ length: count + 1 }, (_, n) => {
    const [angle, wobble] = [(n / count) * 2 * Math.PI, 1 + 0.06 * Math.sin(n * 1.7)];
    return [x + radius * wobble * Math.cos(angle), y + radius * wobble * Math.sin(angle)];
  });

/** A finger on a pad, by the browser's own touch input. The page needs `hasTouch`. */
export async function fingerOn(page: Page, pad = padOf(page)) {
  const session = await page.context().newCDPSession(page);
  const box = await pad.boundingBox();
  const side = Math.min(box.width, box.height);
  const at = ([x, y]) => ({
    x: box.x + box.width / 2 + x * side,
    y: box.y + box.height / 2 + y * side,
    id: 1,
  });
  const touch = (type, touchPoints) =>
    session.send('Input.dispatchTouchEvent', { type, touchPoints });
  const finger = {
    down: (point) => touch('touchStart', [at(point)]),
    async move(points) {
      for (const point of points) await touch('touchMove', [at(point)]);
    },
    up: () => touch('touchEnd', []),
    async stroke([first, ...rest]) {
      await finger.down(first);
      await finger.move(rest);
      await finger.up();
    },
  };
  return finger;
}

/** Presses Draw, and gives a finger on the pad. */
export async function openPad(page: Page) {
  await drawButton(page).click();
  return fingerOn(page);
}

export async function putPadAway(page: Page) {
  await page.getByRole('dialog').getByRole('button', { name: 'Done', exact: true }).click();
}
