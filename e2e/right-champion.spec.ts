// The totals that this drive must end with are added up here, from the cards and from the rolls.
import { httpRooms } from '@beetle/client';
import { until } from '@beetle/client/testing';
import { tableIndexOf } from '@beetle/engine';
import { download } from './support/download.ts';
import { expect, test } from './support/fixtures.ts';
import { LAPTOP, PROJECTOR } from './support/layout.ts';
import { button, dialog, offlineBanner } from './support/locators.ts';
import { menu, press } from './support/menu.ts';
import { enterScores, reloadInVain, scoreBox } from './support/paper.ts';

const ON_PHONES = ['Eve', 'Fin', 'Gil', 'Hal'];
/** What is really on the cards. Bob is the champion only if both the call and his score are put right. */
const CARDS = [
  { Ann: 13, Bob: 14, Cy: 4, Di: 2 },
  { Ann: 11, Bob: 12, Cy: 14, Di: 3 },
  { Ann: 14, Bob: 13, Cy: 5, Di: 6 },
];
/** Too few for a phone to finish a beetle. */
const ROUNDS = 10;

test('a half-paper drive full of slips ends with one right champion everywhere', {
  tag: '@main',
}, async ({ party, device, server }) => {
  const settings = { kind: 'drive', games: 3, pace: 0, timer: 0 };
  const room = await party({ ...settings, people: [null, ...ON_PHONES] });
  await room.order({ type: 'add-paper', names: Object.keys(CARDS[0]) });
  const { seats } = room.host.view.state;
  const idOf = (name: string) => seats.find((seat) => seat.name === name).id;
  const nameOf = (id: number) => seats.find((seat) => seat.id === id).name;
  const desk = await room.host.open(await device({ viewport: LAPTOP }));
  const phones = [await room.people[1].open(), await room.people[4].open()];
  const wall = await device({ viewport: PROJECTOR });
  await wall.goto(`${room.url}/watch`);

  async function begin(game: number) {
    await button(desk, 'Start').click();
    await until(room.host, ({ state }) => state.game?.number === game);
    await room.rollRounds(ROUNDS);
  }
  async function callFor(name: string) {
    await button(desk, 'Stop the hall').click();
    await button(desk, `${name} shouted`).click();
    await expect(scoreBox(desk, name).last()).toHaveValue('14');
  }

  // The wrong call: it was Bob who shouted.
  await begin(1);
  await callFor('Ann');
  await enterScores(desk, { Bob: 9, Cy: 4, Di: 12 });

  // The hand move, and then a correction that changes who should have moved down.
  const { plan } = (await until(room.host, ({ state }) => !state.unmoved)).state;
  const swapped = plan.map((table) => table.find((id) => ON_PHONES.includes(nameOf(id))));
  await menu(desk, 'Tables', nameOf(swapped[0]));
  await press(desk, `Swap with ${nameOf(swapped[1])}`);
  await until(room.host, ({ state }) => state.plan[1].includes(swapped[0]));
  await menu(desk, 'Paper scores');
  await enterScores(dialog(desk), { Di: 2 });
  await desk.keyboard.press('Escape');
  await begin(2);
  expect(swapped.map((id) => tableIndexOf(room.game(), id))).toEqual([1, 0]);

  // The wrong call comes to light in mid-game, and Ann's card takes some finding.
  await menu(desk, 'Paper scores');
  await desk.getByLabel('Wrong call?').selectOption({ label: 'Bob' });
  await button(desk, 'Give game 1 to Bob').click();
  await expect(scoreBox(dialog(desk), 'Ann')).toHaveValue('');
  await desk.keyboard.press('Escape');
  await callFor('Cy');
  // The wrong score: Bob has 12.
  await enterScores(desk.getByRole('group', { name: 'Table' }), { Ann: 11, Bob: 2, Di: 3 });
  await expect(wall.getByRole('list', { name: 'Waiting for these scores' })).toHaveText(
    'Ann Game 1',
  );
  await enterScores(desk.getByRole('group', { name: 'Game 1' }), { Ann: 13 });

  await begin(3);
  await callFor('Ann');
  await server.restart(async () => {
    await expect(offlineBanner(desk)).toBeVisible();
    await enterScores(desk, { Bob: 13, Cy: 5, Di: 6 });
    await menu(desk, 'Paper scores');
    await dialog(desk).getByRole('combobox', { name: 'Game' }).selectOption('2');
    await enterScores(dialog(desk).getByRole('group', { name: 'Game 2' }), { Bob: 12 });
    await reloadInVain(desk);
  });
  await desk.goto(room.url);
  await until(room.host, ({ state }) => state.results[1].scores[idOf('Bob')] === 12);
  await button(desk, 'Show them all').click();

  const totals = new Map(seats.map(({ name }) => [name, 0]));
  const add = (name: string, points: number) => totals.set(name, totals.get(name) + points);
  for (const [name, points] of CARDS.flatMap(Object.entries)) add(name, points);
  const { commits } = (await httpRooms(server.base).transcript(room.code)).value;
  for (const { type, seat, part } of commits.flatMap(({ events }) => events)) {
    if (type === 'rolled' && part) add(nameOf(seat), 1);
  }
  const [[champion, most]] = [...totals].sort(([, a], [, b]) => b - a);

  for (const page of [wall, desk, ...phones]) {
    const podium = page.getByRole('list', { name: 'The top places' });
    await expect(podium.locator('> [data-rank="1"]')).toHaveText(
      `${champion}Champion ${most} points`,
    );
  }
  const { text } = await download(desk.getByRole('link', { name: 'Results as CSV' }));
  const rows = text
    .trim()
    .split('\r\n')
    .slice(1)
    .map((row) => row.split(','));
  expect(rows.filter(([rank]) => rank === '1').map(([, name]) => name)).toEqual([champion]);
  expect(new Map(rows.map(([, name, total]) => [name, Number(total)]))).toEqual(totals);
  await wall.goto(`${room.url}/print`);
  const certificates = wall.getByRole('article').filter({ hasText: 'Champion' });
  await expect(certificates.first()).toContainText(`Champion${champion}${most} points`);
});
