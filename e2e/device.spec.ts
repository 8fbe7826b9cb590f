import { must, playOut, rollIn, until } from '@beetle/client/testing';
import { host, join } from './support/actions.ts';
import { download } from './support/download.ts';
import { expect, test } from './support/fixtures.ts';
import { hardwareOf, spyOnHardware } from './support/hardware.ts';
import { button, menuButton, nameBox, rollButton } from './support/locators.ts';
import { examine } from './support/picture.ts';

const DARK_PAPER = 'rgb(34, 29, 38)';

const openPreferences = (page) => button(page, 'Preferences').click();

/** Makes each named storage throw, as it does where site data is blocked. */
function blockStorage(names: string[]) {
  for (const name of names) {
    Object.defineProperty(window, name, {
      get() {
        throw new DOMException('Storage is blocked.', 'SecurityError');
      },
    });
  }
}

/** Ann, on the page, starts a game against Bob. Resolves to a function that plays one round. */
async function startRounds(page, party) {
  const { enter, arrive, order } = await party({ seed: 42 });
  await enter(page, 'Ann');
  const bob = await arrive(['Bob']);
  await order({ type: 'start' });
  return async () => {
    await rollButton(page).click();
    await must(bob, rollIn(await until(bob, rollIn)));
    await expect(rollButton(page)).toBeEnabled();
  };
}

test('a game sounds and vibrates unless muted, and mute is remembered', async ({
  device,
  party,
}) => {
  const page = await device({ hasMedia: true });
  await page.addInitScript(spyOnHardware);
  const playRound = await startRounds(page, party);
  await playRound();
  await expect.poll(async () => (await hardwareOf(page)).notes).toBeGreaterThan(0);
  await expect.poll(async () => (await hardwareOf(page)).buzzes).toBeGreaterThan(0);

  await button(page, 'Mute').click();
  await page.reload();
  await expect(button(page, 'Mute')).toHaveAttribute('aria-pressed', 'true');
  await playRound();
  expect(await hardwareOf(page)).toMatchObject({ notes: 0, buzzes: 0 });

  await menuButton(page).click();
  await openPreferences(page);
  await page.getByRole('checkbox', { name: 'Vibration' }).check();
  await page.keyboard.press('Escape');
  await playRound();
  await expect.poll(async () => (await hardwareOf(page)).buzzes).toBeGreaterThan(0);
  expect((await hardwareOf(page)).notes).toBe(0);
});

test('a chosen theme is remembered, and is there before the game’s script', async ({
  device,
  home,
}) => {
  const page = await device({ colorScheme: 'light' });
  const barColours = () =>
    page
      .locator('meta[name="theme-color"]')
      .evaluateAll((all) =>
        all.filter(({ media }) => matchMedia(media).matches).map(({ content }) => content),
      );
  await page.goto(home);
  expect(await barColours()).toEqual(['#fbf3e0']);
  await openPreferences(page);
  await page.getByRole('radio', { name: 'Dark' }).check();
  await page.reload();
  await openPreferences(page);
  await expect(page.getByRole('radio', { name: 'Dark' })).toBeChecked();
  expect(await barColours()).toEqual(['#221d26']);

  await page.route('**/assets/*.js', (route) => route.abort());
  await page.reload();
  await expect(page.locator('body')).toHaveCSS('background-color', DARK_PAPER);
});

test('a room holds the wake lock, takes it back when shown again, and lets go', async ({
  device,
  server,
}) => {
  const page = await device({ permissions: ['screen-wake-lock'] });
  const locks = () => expect.poll(async () => (await hardwareOf(page)).locks);
  await page.addInitScript(spyOnHardware);
  await host(page, server.base);
  await locks().toBe(1);
  await page.evaluate(() => window.seen.locks[0].release());
  await page.evaluate(() => document.dispatchEvent(new Event('visibilitychange')));
  await locks().toBe(1);
  await page.goBack();
  await locks().toBe(0);
});

test('on plain http a room plays a blank video instead', async ({ device, home }) => {
  const page = await device({ hasMedia: true });
  await host(page, home);
  await expect(page.locator('video')).toHaveJSProperty('readyState', 4);
  await expect(page.locator('video')).toHaveJSProperty('paused', false);
  await page.goBack();
  await expect(page.locator('video')).toHaveCount(0);
});

test('a device with no vibration, audio, wake lock or storage plays on', async ({
  device,
  party,
}) => {
  const page = await device({ hasMedia: false });
  await page.addInitScript(blockStorage, ['localStorage', 'sessionStorage']);
  await page.addInitScript(() => delete Navigator.prototype.vibrate);
  const playRound = await startRounds(page, party);
  await playRound();
  await page.reload();
  await playRound();
  await menuButton(page).click();
  await openPreferences(page);
  await expect(page.getByRole('checkbox', { name: 'Sound' })).toBeVisible();
  await expect(page.getByRole('checkbox', { name: 'Vibration' })).toHaveCount(0);
});

for (const blocked of [['localStorage'], ['localStorage', 'sessionStorage']]) {
  test(`without ${blocked.join(' or ')}, a reload keeps the host’s seat`, async ({
    device,
    home,
  }) => {
    const page = await device();
    await page.addInitScript(blockStorage, blocked);
    await host(page, home);
    await join(page, 'Ann');
    await page.reload();
    await expect(button(page, 'Start')).toBeEnabled();
    await expect(nameBox(page)).toBeHidden();
  });
}

test('a browser that cannot run the game is told why', async ({ device, home }) => {
  const scriptless = await device({ javaScriptEnabled: false });
  await scriptless.goto(home);
  await expect(scriptless.locator('noscript p')).toBeVisible();
  await expect(scriptless.getByText('still loading')).toBeHidden();
});

// Not a `device`, for which the syntax error would be a failure.
test('so is one that cannot parse the script', async ({ page, home }) => {
  await page.route('**/assets/*.js', (route) =>
    route.fulfill({ contentType: 'text/javascript', body: 'syntax from the future' }),
  );
  await page.goto(home);
  await expect(page.getByRole('alert')).toContainText('too old');
});

test('the saved picture holds the beetle, on light paper even in the dark', async ({
  device,
  party,
}) => {
  const room = await party({ seed: 42, rules: 'quick', people: ['שרה/美咲 🐞 WWWWWWWWWWWWWWW'] });
  await room.order({ type: 'start' });
  await playOut(room.host);
  const page = await room.host.open(await device({ colorScheme: 'dark' }));
  const { name, bytes } = await download(button(page, 'Save picture'));
  expect(name).toBe('beetle-שרה-美咲-WWWWWWWWWWWWWWW.png');
  const colours = {
    card: 0xfffdf6,
    shell: 0xdc3528,
    face: 0xffc4ae,
    name: 0xb82929,
    darkLimb: 0xd9c8b0,
  };
  const picture = await examine(page, bytes, colours);
  expect(picture).toMatchObject({ width: 1080, height: 1350 });
  expect(picture.card).toBeGreaterThan(0.3);
  expect(picture.shell).toBeGreaterThan(0.02);
  expect(picture.face).toBeGreaterThan(0.005);
  expect(picture.name).toBeGreaterThan(0.002);
  expect(picture.darkLimb).toBeLessThan(0.0001);

  // Chromium on Linux has no share sheet, so this stands in for one.
  await page.evaluate(() => {
    navigator.canShare = () => true;
    navigator.share = async ({ files }) => void Object.assign(window, { shared: files[0].type });
  });
  await button(page, 'Save picture').click();
  await expect.poll(() => page.evaluate(() => window.shared)).toBe('image/png');
});
