import { expectAccessible } from './support/axe.ts';
import { expect, test } from './support/fixtures.ts';
import { NO_SCROLL, overflowOf, PROJECTOR } from './support/layout.ts';
import { qrCode } from './support/locators.ts';
import { scan } from './support/picture.ts';

// The addresses here are only read from the page, and never connected to.

const ADVICE = 'Join the same wifi first.';

test.describe('at a private address', () => {
  test.use({ flags: ['--public-url', 'http://10.0.0.31:3000/'] });

  for (const kind of ['table', 'drive']) {
    test(`a ${kind}’s lobby and projector say to join the wifi`, async ({ party, device }) => {
      const { host, url } = await party({ kind });
      await expect((await host.open()).getByText(ADVICE)).toBeVisible();
      const projector = await device({ viewport: PROJECTOR });
      await projector.goto(`${url}/watch`);
      await expect(projector.getByText(ADVICE)).toBeInViewport();
      expect(await overflowOf(projector)).toEqual(NO_SCROLL);
    });
  }

  test('a drive’s small code, for latecomers, still scans', async ({ party, device }) => {
    const room = await party({ kind: 'drive', people: ['Ann', 'Bob'] });
    await room.order({ type: 'start' });
    const projector = await device({ viewport: PROJECTOR });
    await projector.goto(`${room.url}/watch`);
    expect(await scan(projector)).toBe(`http://10.0.0.31:3000/r/${room.code}`);
  });
});

test('a public address needs no advice, and a loopback one is owned up to', async ({
  party,
  server,
}) => {
  const { host, code } = await party();
  const page = await host.open();
  await expect(qrCode(page)).toBeVisible();
  await expect(page.getByText(/same wifi|this computer/)).toBeHidden();
  await page.goto(`${server.base}r/${code}`);
  await expect(page.getByText('works only on this computer')).toBeVisible();
});

test('the host picks another network, and the projector shows it too', async ({
  party,
  device,
}) => {
  const { host, code } = await party({ kind: 'drive' });
  const wifi = { name: 'Wi-Fi', url: 'http://10.0.0.31:3000/' };
  const cable = { name: 'Ethernet', url: 'http://192.168.1.9:3000/' };
  let networks = [wifi, cable];
  const page = await device();
  await page
    .context()
    .route('**/api/site', (route) => route.fulfill({ json: { shareUrl: wifi.url, networks } }));
  await host.open(page);
  const [projector] = await Promise.all([
    page.waitForEvent('popup'),
    page.getByRole('link', { name: 'Open the big screen' }).click(),
  ]);
  await projector.setViewportSize(PROJECTOR);
  expect(await scan(projector)).toBe(`${wifi.url}r/${code}`);

  await page.getByText('Phones cannot connect?').click();
  await page.getByLabel('Try the address on').selectOption({ label: 'Ethernet · 192.168.1.9' });
  await expectAccessible(page, '[aria-label="Invite everyone"]');
  await expect.poll(() => scan(projector)).toBe(`${cable.url}r/${code}`);
  await page.reload();
  expect(await scan(page)).toBe(`${cable.url}r/${code}`);

  // Once the cable is out, there is nothing to choose.
  networks = [wifi];
  await page.reload();
  expect(await scan(page)).toBe(`${wifi.url}r/${code}`);
  await expect(page.getByText('Phones cannot connect?')).toBeHidden();
});
