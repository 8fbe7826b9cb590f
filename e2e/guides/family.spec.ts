import { connect, must } from '@beetle/client/testing';
import { join } from '../support/actions.ts';
import { insecureBase } from '../support/chromium.ts';
import { controlled } from '../support/control.ts';
import { download } from '../support/download.ts';
import { drawButton, fingerOn, inkOnPad, ring } from '../support/finger.ts';
import { test as base, expect } from '../support/fixtures.ts';
import { button, card, dialog, menuButton, nameBox, rollButton } from '../support/locators.ts';
import { rollRounds } from '../support/party.ts';
import { BEETLES, drawBeetle } from './beetles.ts';
import { GUIDE_LAPTOP, GUIDE_PHONE, shoot } from './shoot.ts';

const test = base.extend({
  async launched({ flags }, use) {
    const server = await controlled({ flags });
    await use(server);
    await server.stop();
  },
});

test('a family evening goes as its guide says', async ({ launched: server, device }) => {
  const home = insecureBase(server.port);
  const [ann, gran, bob] = await Promise.all([GUIDE_LAPTOP, GUIDE_PHONE, GUIDE_PHONE].map(device));
  const pages = [ann, gran, bob];

  await ann.goto(`${home}control#key=${server.key}`);
  await button(ann, 'Invite someone far away').click();
  await expect(button(ann, 'Turn the link off')).toBeVisible();
  await button(ann, 'Host a game').click();
  await join(ann, 'Ann');
  const room = ann.url().split('/').at(-1);

  // The stand-in's public name leads nowhere, so every guest comes by the local one.
  for (const page of [gran, bob]) await page.goto(`${home}r/${room}`);
  await nameBox(gran).fill('Gran');
  const hasFont = () => [...document.fonts].some(({ status }) => status === 'loaded');
  await expect.poll(() => gran.evaluate(hasFont)).toBe(true);
  await shoot(gran, 'family-join');
  await join(gran, 'Gran');
  await join(bob, 'Bob');
  await ann.getByRole('radio', { name: 'Quick family game' }).check();
  await expect(gran.getByRole('listitem').getByText('Little ones')).toBeVisible();
  for (const page of pages) await expect(page.getByText('Next game')).toBeHidden();
  const [player, start] = [card(ann, 'Gran'), button(ann, 'Start')];
  const { y, height } = await player.boundingBox();
  expect(y + height).toBeLessThanOrEqual((await start.boundingBox()).y);
  await shoot(ann, 'family-lobby');

  const sockets = await Promise.all(
    pages.map(async (page) => {
      const token = await page.evaluate((key) => localStorage[key], `beetle:token:${room}`);
      return connect({ base: server.base, room, token });
    }),
  );
  const [host] = sockets;
  await button(ann, 'Start').click();
  await drawButton(gran).click();
  await (await fingerOn(gran)).stroke(ring(0.3, [0, 0.02], 60));
  await expect(inkOnPad(gran)).toHaveCount(1);
  await shoot(gran, 'family-pad');
  await gran.getByRole('button', { name: 'Done', exact: true }).click();
  await rollRounds(host, 3);
  await must(host, { type: 'roll', seat: 1, game: 1, n: 3 });
  await must(host, { type: 'roll-for', seat: 2, game: 1, n: 3 });
  await rollButton(bob).click();
  await expect.poll(() => host.view.state.game.players[2].rolls).toBe(4);
  await expect(rollButton(bob)).toBeEnabled();
  await shoot(bob, 'family-roll');

  await rollRounds(host, Infinity);
  for (const [index, socket] of sockets.entries())
    await drawBeetle(socket, index + 1, 1, BEETLES[index]);
  await expect(gran.getByRole('textbox', { name: 'called?' })).toHaveValue(BEETLES[1].name);
  await shoot(gran, 'family-finish');
  for (const page of pages) await button(page, 'I’m done').click();
  await expect(gran.getByRole('heading', { name: /Drawing . of 3/ })).toBeVisible();
  await shoot(gran, 'family-reveal');
  await button(ann, 'Skip the rest').click();

  await expect(button(gran, 'Vote for Bob')).toBeVisible();
  await shoot(gran, 'family-vote');
  await button(gran, 'Vote for Bob').click();
  for (const page of [ann, bob]) await button(page, 'Vote for Gran').click();
  await download(button(gran, 'Save the group picture'));
  await button(gran, 'Play again').click();
  await expect(ann.getByText('Ready for the next game: Gran.')).toBeAttached();
  await expect(button(ann, 'Play again')).toBeInViewport({ ratio: 0.9 });
  await shoot(ann, 'family-picture');

  await button(ann, 'Add a twist').click();
  await dialog(ann).getByRole('radio', { name: 'On holiday' }).check();
  await button(ann, 'That’s it').click();
  for (const page of [ann, bob]) await button(page, 'Play again').click();
  await expect(gran.getByText('Theme: On holiday')).toBeVisible();
  await menuButton(gran).click();
  const album = gran.context().waitForEvent('page');
  await dialog(gran).getByRole('link', { name: 'Album' }).click();
  await download(button(await album, 'Save as one picture'));
  for (const socket of sockets) socket.close();
});
