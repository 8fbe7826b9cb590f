import { must } from '@beetle/client/testing';
import { drawBody } from '../support/drawing.ts';
import { expect, test } from '../support/fixtures.ts';
import { said } from '../support/language.ts';
import { button, chances, dialog, menuButton, rollButton } from '../support/locators.ts';
import { lookAtMenu, lookerFor, ORDINARY, SIDEWAYS, WIDEST_OWN } from './look.ts';

export function walkTable(walk) {
  const { sort, names, tableSizes, rules } = walk;
  const looker = lookerFor(walk);

  for (const count of tableSizes) {
    test(`a table of ${count}`, async ({ party, device }) => {
      const isFirst = count === 4 && names === ORDINARY;
      const lookAt = looker(`table${count}`, isFirst && sort === 'ordinary');
      const room = await party({ people: names.slice(0, count - 1), seed: 42, rules });
      const [host, guest, wall] = [
        await room.host.open(),
        await room.enter(await device()),
        await device(),
      ];
      if (isFirst) await lookAt(guest, 'join');
      await room.enter(guest, names[count - 1]);
      await wall.goto(`${room.url}/watch`);
      await expect(menuButton(wall)).toBeVisible();
      for (const [name, page] of Object.entries({ host, guest, wall }))
        await lookAt(page, `lobby ${name}`);

      await room.order({ type: 'start' });
      await room.rollRounds(13);
      await room.stepUntil(() => room.game().players[1].rolls === 14);
      await expect(rollButton(guest)).toBeVisible();
      await guest.evaluate(() => localStorage.setItem('beetle:odds', 'true'));
      await guest.reload();
      await expect(chances(guest).first()).toBeVisible();
      for (const [name, page] of Object.entries({ host, guest, wall }))
        await lookAt(page, `play ${name}`);
      if (count === 4) {
        await guest.getByRole('button', { name: said(guest, 'Draw'), exact: true }).click();
        await lookAt(guest, 'pad');
        await button(guest, 'Choose another part').click();
        await lookAt(guest, 'parts');
        await guest.keyboard.press('Escape');
        const own = names[0].slice(0, 24);
        await lookAtMenu(host, lookAt, [[], ['Players'], [own], ['Delete']]);
        if (isFirst)
          await lookAtMenu(host, lookAt, [
            ['Invite'],
            [
              'Game settings',
              typeof rules === 'string' ? 'Make your own rules' : 'Change its name',
            ],
            [own, 'Change my'],
            ['Control from'],
            ['How to play'],
          ]);
      }

      await room.playToEnd();
      await expect(button(host, 'Play again')).toBeVisible();
      for (const [name, page] of Object.entries({ host, wall }))
        await lookAt(page, `result ${name}`);
      for (const name of isFirst ? ['Gallery', 'Add a twist'] : ['Gallery']) {
        await button(host, name).click();
        await expect(dialog(host)).toBeVisible();
        await lookAt(host, name);
        await host.keyboard.press('Escape');
      }
      if (isFirst) await lookAtMenu(host, lookAt, [['Practice dice']]);
      await wall.goto(`${room.url}/replay/1`);
      await wall.getByRole('slider').press('End');
      await lookAt(wall, 'replay');
      await wall.setViewportSize(SIDEWAYS);
      await wall.evaluate('scrollTo(0, 0)');
      await expect(wall.getByRole('slider')).toBeInViewport();
    });

    test(`the ending at a table of ${count}`, async ({ party, device }) => {
      const lookAt = looker(`ending${count}`, count === 4 && sort === 'ordinary');
      const room = await party({
        people: names.slice(0, count),
        seed: 42,
        prompt: 'birthday',
        rules,
      });
      const [host, wall] = [await room.host.open(), await device()];
      await wall.goto(`${room.url}/watch`);
      await room.order({ type: 'start' });
      await room.playToEnd();
      for (const [index, person] of room.people.entries()) {
        const seat = index + 1;
        await must(person, { ...drawBody(seat), part: rules === WIDEST_OWN ? 'own6' : 'body' });
        await must(person, { type: 'name-drawing', seat, game: 1, name: names.at(-seat) });
        if (seat > 1) await must(person, { type: 'vote', seat, game: 1, for: 1 });
      }
      async function lookAtStage(name, title, skip) {
        const { stage, step } = room.host.view.state.ending;
        if (stage !== name) await room.order({ type: 'advance', game: 1, step, skip });
        for (const [who, page] of Object.entries({ host, wall })) {
          await expect(page.locator('main section > h2').first()).toContainText(
            title.source ? title : said(page, title),
          );
          await lookAt(page, `${name} ${who}`);
        }
      }
      await lookAtStage('finishing', 'Finishing touches');
      await lookAtStage('reveal', /\d/);
      await lookAtStage('vote', 'Which is your favourite?', true);
      await lookAtStage('picture', 'Game ');
      await room.order({ type: 'ready', seat: 1, on: true });
      await expect(button(host, 'Start now')).toBeVisible();
      await lookAt(host, 'ready');
      await wall.goto(`${room.url}/album`);
      await expect(button(wall, 'Save as one picture')).toBeVisible();
      await lookAt(wall, 'album');
    });
  }
}
