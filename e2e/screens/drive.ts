import { randomKey } from '@beetle/client';
import { must } from '@beetle/client/testing';
import { playerOf } from '@beetle/engine';
import { expect, test } from '../support/fixtures.ts';
import { said } from '../support/language.ts';
import { PROJECTOR } from '../support/layout.ts';
import { button, dialog, heading, nameBox, rollButton } from '../support/locators.ts';
import { press } from '../support/menu.ts';
import { AWARD, headed, lookAtMenu, lookerFor, ORDINARY, TITLE } from './look.ts';

export function walkDrive(walk) {
  const { sort, names, rules } = walk;
  const looker = lookerFor(walk);
  test(`a drive of 22`, async ({ party, device }) => {
    const lookAt = looker('drive');
    const title = names === ORDINARY ? TITLE : 'W'.repeat(60);
    const room = await party({
      kind: 'drive',
      people: [null, names[0]],
      games: 2,
      pace: 0,
      timer: 0,
      title,
      rules,
    });
    const family = await room.arrive(names.slice(1, 4));
    await room.arrive(names.slice(4, 14));
    await room.order({ type: 'add-paper', names: names.slice(14) });
    const [desk, phone, shared] = [
      await room.host.open(),
      await room.people[1].open(),
      await family.open(),
    ];
    const wall = await room.enter(await device());
    await expect(nameBox(wall)).toBeVisible();
    await lookAt(wall, 'join');
    await wall.goto(`${room.url}/watch`);
    await expect(wall.getByText(said(wall, 'Find your table'))).toBeVisible();
    const lookAtAll = async (stage, pages) => {
      for (const [name, page] of Object.entries(pages)) await lookAt(page, `${stage} ${name}`);
    };
    await lookAtAll('lobby', { desk, phone, wall });
    if (sort === 'ordinary') {
      await wall.setViewportSize(PROJECTOR);
      const isCut = (all) =>
        all.filter((name) => name.scrollWidth > name.clientWidth).map((name) => name.textContent);
      await expect.poll(() => wall.locator('.name, .name > *').evaluateAll(isCut)).toEqual([]);
    }

    await room.order({ type: 'start' });
    await room.rollRounds(3);
    await expect(rollButton(phone)).toBeVisible();
    await lookAtAll('play', { desk, phone, shared, wall });
    await button(desk, 'Stop the hall').click();
    await lookAt(desk, 'call');
    await room.order({ type: 'call', seat: 15, game: 1 });
    await wall.reload();
    await expect(wall.getByText(said(wall, 'Waiting for these'))).toBeVisible();
    await lookAtAll('scoring', { desk, wall });
    await room.order({ type: 'skip-scores', game: 1 });
    await expect(headed(phone, 'Go to table').or(headed(phone, 'Stay at table'))).toBeVisible();
    await lookAtAll('between', { phone, wall });
    await lookAtMenu(desk, lookAt, [[], ['Tables'], ['Game settings']]);

    for (const command of [
      { type: 'start' },
      { type: 'end' },
      { type: 'skip-scores', game: 2 },
      {
        type: 'give-award',
        title: AWARD,
        seats: [1, 2],
      },
      {
        type: 'show-award',
        award: 'own',
        title: AWARD,
      },
    ])
      await room.order(command);
    await expect(wall.getByRole('heading', { name: 'The prettiest' })).toBeVisible();
    await lookAt(wall, 'own award');
    await lookAtMenu(desk, lookAt, [['Your own awards'], ['Your own awards', 'Add an award']]);
    await room.order({ type: 'show-award', award: 'first' });
    await expect(headed(wall, 'Champion')).toBeVisible();
    await lookAt(wall, 'champion');
    await room.order({ type: 'show-award', award: 'all' });
    await expect(phone.getByRole('list', { name: said(phone, 'The top places') })).toBeVisible();
    await lookAtAll('over', { desk, phone, wall });
    for (const path of ['results', 'print']) {
      await wall.goto(`${room.url}/${path}`);
      await expect(heading(wall)).toBeVisible();
      await lookAt(wall, path);
    }
  });

  if (rules !== 'classic') return;

  test(`a drive of families`, async ({ party, device }) => {
    const lookAt = looker('families');
    const room = await party({
      kind: 'drive',
      people: [null, names[0]],
      games: 2,
      teamSeating: 'together',
    });
    const teams = names.map((_, at) => names[at < 6 ? 0 : 1 + Math.floor(at / 3)]);
    const [desk, phone, wall] = [
      await room.host.open(),
      await room.people[1].open(),
      await device(),
    ];
    await wall.goto(`${room.url}/watch`);
    await button(desk, 'Add a list of names').click();
    const rows = names.map((name, at) => `${name}\t${teams[at]}`);
    await dialog(desk)
      .getByRole('textbox')
      .fill(['الاسم\tالفريق', ...rows].join('\n'));
    await expect(dialog(desk).getByRole('radio')).toHaveCount(2);
    await lookAt(desk, 'list');
    await desk.keyboard.press('Escape');
    await room.order({ type: 'add-paper', names: names.slice(1), teams: teams.slice(1, -1) });
    await room.order({ type: 'set-team', seats: [1], team: teams[0] });
    await lookAt(desk, 'desk');
    await lookAt(phone, 'lobby');
    await button(desk, 'Families and teams').click();
    await lookAt(desk, 'teams');
    await dialog(desk)
      .getByRole('button')
      .filter({ hasText: names[3] })
      .filter({ hasText: names[0] })
      .click();
    await lookAt(desk, 'groups');
    await press(desk, 'Change its name or people');
    await lookAt(desk, 'form');

    for (const game of [1, 2]) {
      await room.order({ type: 'start' });
      await room.order({ type: 'call', game, seat: 2 });
      for (let seat = 3; seat <= names.length; seat++)
        await room.order({ type: 'score', game, seat, points: seat < 7 ? 13 : seat % 9 });
      if (game === 2) break;
      await wall.reload();
      await expect(headed(wall, 'Families and teams')).toBeVisible();
      await lookAt(wall, 'between wall');
      await lookAt(phone, 'between phone');
    }
    await room.order({ type: 'show-award', award: 'team' });
    await expect(headed(wall, 'Top family or team')).toBeVisible();
    await lookAt(wall, 'prize');
    await room.order({ type: 'give-award', title: names[1], seats: [3] });
    await room.order({ type: 'show-award', award: 'all' });
    await expect(headed(wall, 'Families and teams')).toBeVisible();
    await lookAt(wall, 'over');
    for (const path of ['results', 'print']) {
      await wall.goto(`${room.url}/${path}`);
      await expect(
        headed(wall, path === 'print' ? 'Top family or team' : 'Families and teams'),
      ).toBeVisible();
      await lookAt(wall, path);
    }
  });

  test(`a drive's helper and totals`, async ({ party, device }) => {
    const lookAt = looker('totals');
    const room = await party({
      kind: 'drive',
      people: [null, names[0]],
      games: 2,
      totalsAtEnd: true,
    });
    await room.order({ type: 'add-paper', names: names.slice(1, 8) });
    const [scorer, code] = [await room.arrive(), randomKey()];
    await room.order({ type: 'offer', code, scorer: true });
    await must(scorer, { type: 'claim', code });
    await room.order({ type: 'start' });
    await room.order({ type: 'call', seat: 2, game: 1 });
    const [desk, phone, wall] = [
      await room.host.open(),
      await room.people[1].open(),
      await device(),
    ];
    await wall.goto(`${room.url}/watch`);
    await expect(wall.getByText(said(wall, 'Winners go up'))).toBeVisible();
    await lookAt(wall, 'between wall');
    await lookAtMenu(desk, lookAt, [['Helpers']]);

    await room.order({ type: 'start' });
    await room.order({ type: 'end' });
    const [, { seat }] = room
      .game()
      .tables.find((table) => playerOf(table, 1))
      .players.toSorted((a, b) => a.seat - b.seat);
    await must(room.people[1], { type: 'score', seat, game: 2, points: 14, total: true });
    await wall.reload();
    await expect(wall.getByText(said(wall, 'Add up your cards'))).toBeVisible();
    for (const [name, page] of Object.entries({ phone, helper: await scorer.open(), wall }))
      await lookAt(page, name);
  });
}
