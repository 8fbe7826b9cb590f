import { hostRoom } from '@beetle/client/testing';
import { readMe } from '../../scripts/lib/download/contents.js';
import { insecureBase } from '../support/chromium.ts';
import { controlled } from '../support/control.ts';
import { expect, test } from '../support/fixtures.ts';
import { button } from '../support/locators.ts';
import { shoot } from './shoot.ts';

test('the read-me leads to the control page', async ({ device }) => {
  const page = await device({ viewport: { width: 1024, height: 768 } });
  await page.setContent(readMe());
  await expect(page.getByRole('heading', { name: 'Host a game' })).toBeVisible();
  await shoot(page.locator('ol').first(), 'read-me');

  const server = await controlled();
  try {
    await hostRoom(server.base, { kind: 'drive', title: 'Harvest supper' });
    await page.goto(`${insecureBase(server.port)}control#key=${server.key}`);
    await expect(button(page, 'Open as host')).toBeVisible();
    await shoot(page, 'control');
  } finally {
    await server.stop();
  }
});
