import { join } from './support/actions.ts';
import { expect, test } from './support/fixtures.ts';
import { button, dialog, heading, recentRolls, rollButton } from './support/locators.ts';
import { menu } from './support/menu.ts';
import { giveSpeech, heardBy, voice } from './support/speech.ts';

const tick = (page) => page.addInitScript(() => localStorage.setItem('beetle:aloud', 'true'));
const spokenIn = (page) => page.evaluate(() => speechSynthesis.spokenIn);

function finishSpeaking() {
  while (speechSynthesis.speaking) speechSynthesis.finish();
}

test('your own roll is heard out, though a computer has rolled since', async ({ device, home }) => {
  const page = await device();
  await giveSpeech(page, undefined, true);
  await tick(page);
  await page.goto(home);
  await button(page, 'Play on this device').click();
  await join(page, 'Ann');
  await button(page, 'Add a computer').click();
  await button(page, 'Start').click();
  await rollButton(page).click();
  await expect(recentRolls(page)).toHaveCount(2);
  const said = page.getByRole('log').locator('p');
  await expect(said.last()).toHaveText(/You are next/);
  const [own, computers] = await said.filter({ hasText: 'rolled' }).allTextContents();
  await expect
    .poll(() => page.evaluate(finishSpeaking).then(() => heardBy(page)))
    .toContain('You are next');
  const heard = await heardBy(page);
  expect(own).toMatch(/^You rolled .*\d\. \S/);
  expect(heard.slice(0, own.length)).toBe(own);
  expect(heard).toContain(computers);
});

for (const [name, voices, reason] of [
  ['no voice', [], 'has no English voice'],
  ['only another language’s voice', [voice('de-DE')], 'has no English voice'],
  ['only a network voice', [voice('en-GB', false), voice('de-DE')], 'names over the internet'],
]) {
  test(`with ${name} it is silent and says why, until a voice arrives`, async ({
    device,
    party,
  }) => {
    const room = await party({ seed: 42, people: ['Ann', 'Bob'] });
    const page = await device();
    await giveSpeech(page, voices);
    await room.host.open(page);
    await room.order({ type: 'start' });
    await menu(page, 'Preferences');
    await page.getByLabel('Read aloud').check();
    await expect(dialog(page)).toContainText(reason);
    await room.step();
    await expect(page.locator('[role=log]')).toContainText('Bob is next');
    expect(await spokenIn(page)).toEqual([]);

    await page.evaluate((added) => {
      speechSynthesis.voices.push(added);
      speechSynthesis.onvoiceschanged();
    }, voice('en_US'));
    await expect(dialog(page)).not.toContainText(reason);
    await page.keyboard.press('Escape');
    await room.step();
    await expect.poll(() => heardBy(page)).toContain('You are next');
    expect(new Set(await spokenIn(page))).toEqual(new Set(['en_US']));
  });
}

test('after a reload, the first tap anywhere unlocks speech', async ({ device, party }) => {
  const room = await party({ seed: 42, people: ['Ann', 'Bob'] });
  const page = await device();
  await giveSpeech(page);
  await tick(page);
  await room.order({ type: 'start' });
  await room.people[1].open(page);
  await heading(page).click();
  await room.step();
  await expect.poll(() => heardBy(page)).toContain('Ann rolled');
});
