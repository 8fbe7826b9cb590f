import { until } from '@beetle/client/testing';
import { expectAccessible } from './support/axe.ts';
import {
  drawButton,
  fingerOn,
  inkOf,
  inkOnPad,
  openPad,
  padOf,
  putPadAway,
  ring,
} from './support/finger.ts';
import { expect, test } from './support/fixtures.ts';
import { NO_SCROLL, overflowOf } from './support/layout.ts';
import { button, card, dialog, heading, rollButton } from './support/locators.ts';
import { SINGLE_FILE, startOnDevice } from './support/on-device.ts';

const SMALL_PHONE = { hasTouch: true, viewport: { width: 360, height: 560 } };
const radio = (page, name: string) => page.getByRole('radio', { name, exact: true });

/** Bob hosts over a socket and has the turn. Ann, in seat 2, has a body to draw. */
async function annAtTable({ party, device }, settings = {}, options = {}) {
  const room = await party({ people: ['Bob'], headStart: true, seed: 42, ...settings });
  const ann = await room.enter(await device({ ...SMALL_PHONE, ...options }), 'Ann');
  await room.order({ type: 'start' });
  return { room, ann };
}

async function storedBy(server, room) {
  const answer = await fetch(`${server.base}api/rooms/${room.code}/drawings/1/2`);
  return answer.ok ? (await answer.json()).parts.flatMap(({ strokes }) => strokes) : [];
}

test('strokes made through a turn, a reload and a game started early are all in the album', {
  tag: '@main',
}, async ({ party, device }) => {
  const { room, ann } = await annAtTable({ party, device }, { rules: 'quick' });
  let finger = await openPad(ann);
  async function strokeThrough(radius: number, interruption: () => Promise<unknown>) {
    const [first, ...rest] = ring(radius, [0, 0], 12);
    await finger.down(first);
    await finger.move(rest.slice(0, 6));
    await interruption();
    await finger.move(rest.slice(6));
    await finger.up();
  }

  await strokeThrough(0.4, async () => {
    await room.stepUntil(() => room.game().turn === 2);
    await expect(rollButton(ann)).toBeEnabled();
  });
  await rollButton(ann).click();
  await until(room.host, ({ state }) => state.game.turn === 1);
  await finger.stroke(ring(0.3, [0, 0], 12));

  await ann.reload();
  await expect(inkOnPad(ann)).toHaveCount(2);
  finger = await fingerOn(ann);
  await strokeThrough(0.2, async () => {
    await room.playToEnd();
    await expect(dialog(ann).getByText('wins')).toBeVisible();
  });
  await strokeThrough(0.1, async () => {
    await room.order({ type: 'start' });
    await expect(dialog(ann).getByText('Game 2 has begun')).toBeVisible();
  });
  await putPadAway(ann);
  await (await openPad(ann)).stroke(ring(0.3, [0, 0], 12));

  const album = await device();
  await album.goto(`${room.url}/album`);
  await expect(inkOf(album.getByRole('region', { name: 'Game 1' }), 2)).toHaveCount(4);
  await expect(inkOf(album.getByRole('region', { name: 'Game 2' }), 2)).toHaveCount(1);
});

test('a small phone has a pad of 320 px and pens of 44, and a tablet has more', async ({
  party,
  device,
  server,
}) => {
  const { room, ann } = await annAtTable({ party, device }, { prompt: 'birthday' });
  await expect(drawButton(ann)).toBeVisible();
  await expect(ann.getByRole('banner').getByText(room.code)).toBeHidden();
  const finger = await openPad(ann);
  expect((await padOf(ann).boundingBox()).width).toBeGreaterThanOrEqual(320);
  expect(await overflowOf(ann)).toEqual(NO_SCROLL);
  await expect(ann.getByRole('radio')).toHaveCount(12 + 3);
  const sides = await dialog(ann)
    .locator('button, label')
    .evaluateAll((all) => all.map((each) => Math.min(each.offsetWidth, each.offsetHeight)));
  expect(Math.min(...sides)).toBeGreaterThanOrEqual(44);

  await finger.stroke(ring(0.3, [0, 0], 12));
  for (const name of ['Black', 'Thick']) await radio(ann, name).check();
  await button(ann, 'Fill: your pattern').click();
  await finger.stroke(ring(0.1, [0, 0], 12));
  await expect
    .poll(() => storedBy(server, room))
    .toMatchObject([{ fill: 'pattern' }, { colour: 11, width: 2, fill: 'none' }]);

  const outlined = await padOf(ann).screenshot();
  await button(ann, 'Outlines').click();
  await expect(button(ann, 'Outlines')).toHaveAttribute('aria-pressed', 'false');
  expect((await padOf(ann).screenshot()).equals(outlined)).toBe(false);

  await ann.setViewportSize({ width: 820, height: 1180 });
  await expect.poll(async () => (await padOf(ann).boundingBox()).width).toBeGreaterThan(700);
});

test('a long line is whole while it is drawn, and leaves no wet ink behind', async ({
  party,
  device,
}) => {
  const { ann } = await annAtTable({ party, device });
  const finger = await openPad(ann);
  const [first, ...rest] = ring(0.4);
  const dryPoints = () =>
    padOf(ann)
      .locator('[data-wet]')
      .evaluate((canvas, points) => {
        const pixel = (share) => (0.5 + share) * canvas.width - 3;
        const around = ([x, y]) => canvas.getContext('2d').getImageData(pixel(x), pixel(y), 7, 7);
        return points.filter((point) => !around(point).data.some(Boolean)).length;
      }, rest);
  await finger.down(first);
  await finger.move(rest);
  await expect.poll(dryPoints).toBe(0);
  await finger.up();
  await expect(inkOnPad(ann)).toHaveCount(1);
  await expect.poll(dryPoints).toBe(rest.length);
});

test('the pad opens by itself for someone who drew, until they skip a part', async ({
  party,
  device,
}) => {
  const { room, ann } = await annAtTable({ party, device });
  const player = () => room.game().players[1];
  const count = () => Object.values(player().parts).reduce((sum, each) => sum + each);
  async function rollForPart() {
    for (const had = count(); count() === had; ) {
      await room.stepUntil(() => room.game().turn === 2);
      await rollButton(ann).click();
      await until(room.host, ({ state }) => state.game.turn === 1);
    }
  }
  await (await openPad(ann)).stroke(ring(0.3, [0, 0], 12));
  await putPadAway(ann);
  await expect(drawButton(ann)).toBeHidden();
  await rollForPart();
  await expect(padOf(ann)).toBeVisible();
  await button(ann, 'Skip').click();
  await expect(button(ann, 'Change my picture')).toBeVisible();
  await rollForPart();
  await expect(drawButton(ann)).toBeVisible();
  await expect(padOf(ann)).toBeHidden();
});

test('the others see who is drawing, and the turn timer allows for it', async ({
  party,
  device,
}) => {
  const { room, ann } = await annAtTable({ party, device }, { timer: 30_000 });
  const bob = await room.host.open();
  await openPad(ann);
  await expect(card(bob, 'Ann')).toContainText('drawing');
  await room.stepUntil(() => room.game().turn === 2);
  await expect(heading(bob)).toHaveText('Ann is drawing');
  const seconds = async () => Number(/\d+/.exec(await bob.getByRole('timer').innerText()));
  expect(await seconds()).toBeGreaterThan(30);
  await button(ann, 'Skip').click();
  await expect(heading(bob)).not.toContainText('drawing');
  expect(await seconds()).toBeLessThanOrEqual(31);
});

test('a hand that rests and slides leaves no mark, and the pen beside it draws', async ({
  party,
  device,
  server,
}) => {
  const { room, ann } = await annAtTable({ party, device });
  await drawButton(ann).click();
  const { x, y } = await padOf(ann).boundingBox();
  const session = await ann.context().newCDPSession(ann);
  const touch = (type, ...slides: number[]) =>
    session.send('Input.dispatchTouchEvent', {
      type,
      touchPoints: slides.map((by) => ({ x: x + 250 + by, y: y + 250, radiusX: 25, radiusY: 25 })),
    });
  const pen = (type, along: number) =>
    session.send('Input.dispatchMouseEvent', {
      type,
      x: x + along,
      y: y + 40,
      button: 'left',
      pointerType: 'pen',
    });

  await touch('touchStart', 0);
  await touch('touchMove', -100);
  await touch('touchCancel');
  await touch('touchStart', 0);
  await touch('touchMove', 20);
  await radio(ann, 'Blue').dispatchEvent('click');
  await pen('mousePressed', 40);
  await pen('mouseMoved', 200);
  await pen('mouseReleased', 200);
  await touch('touchEnd');
  await expect.poll(() => storedBy(server, room)).toMatchObject([{ colour: 4 }]);
  await expect(inkOnPad(ann)).toHaveCount(1);
});

test('a part is drawn by keyboard alone, and right is right in Arabic too', async ({
  party,
  device,
  server,
}) => {
  const { room, ann } = await annAtTable({ party, device });
  await drawButton(ann).press('Enter');
  await padOf(ann).focus();
  const keys = ['Space', 'ArrowRight', 'ArrowRight', 'Space'];
  for (const key of keys) await ann.keyboard.press(key);
  await expect(ann.getByText('Lines so far: 1')).toBeAttached();
  await expectAccessible(ann);

  await ann.evaluate(() => localStorage.setItem('beetle:language', 'ar'));
  await ann.reload();
  await expect(ann.locator('html')).toHaveAttribute('dir', 'rtl');
  const pad = ann.getByRole('application');
  await pad.focus();
  for (const key of keys) await ann.keyboard.press(key);
  await (await fingerOn(ann, pad)).stroke([
    [-0.3, 0],
    [0.3, 0],
  ]);
  const goesRight = ({ points }) => points.at(-2) > points[0];
  await expect
    .poll(async () => (await storedBy(server, room)).map(goesRight))
    .toEqual([true, true, true]);
  expect(room.game().players.map(({ rolls }) => rolls)).toEqual([0, 0]);
});

test('with no server, a part is drawn and outlasts a reload', async ({ device }) => {
  const page = await device(SMALL_PHONE);
  await page.goto(SINGLE_FILE);
  await startOnDevice(page);
  await expect(async () => {
    if (!(await drawButton(page).isVisible())) await rollButton(page).click();
    await expect(drawButton(page)).toBeVisible({ timeout: 200 });
  }).toPass({ intervals: [0] });
  await (await openPad(page)).stroke(ring(0.3, [0, 0], 12));
  await page.reload();
  await expect(inkOnPad(page)).toHaveCount(1);
  await putPadAway(page);
  await expect(page.locator('[data-ink] > g').first()).toBeVisible();
});
