import { download } from './support/download.ts';
import { expect, test } from './support/fixtures.ts';
import { button } from './support/locators.ts';
import { workbookFrom } from './support/workbook.ts';

/** The cells that are not empty. Anything in digits is a number. */
async function csvFrom(control) {
  const lines = (await download(control)).text.trim().split('\r\n');
  const value = (cell) => (Number.isNaN(Number(cell)) ? cell.replace(/^'/, '') : Number(cell));
  return lines.map((line) => line.split(',').filter(Boolean).map(value));
}

test('a drive’s results and its replay open in Excel, with names as text', async ({
  party,
  device,
}) => {
  const room = await party({ kind: 'drive', pace: 0, timer: 0 });
  await room.seatWithHost(['=1+1', 'Zoë & <Jo>']);
  await room.order({ type: 'start' });
  for (let roll = 0; roll < 6; roll++) {
    const seat = room.game().tables[0].turn;
    await room.order({ type: 'roll', seat, game: 1, n: Math.floor(roll / 2) });
  }
  await room.order({ type: 'end' });
  const page = await device({ locale: 'de-DE' });
  await page.goto(`${room.url}/results`);
  const results = await workbookFrom(button(page, 'Download for Excel'));
  expect(results).toEqual(await csvFrom(page.getByRole('link', { name: 'Results as CSV' })));
  expect(results.map((row) => row[1]).sort()).toEqual(['=1+1', 'Name', 'Zoë & <Jo>']);

  await page.getByRole('link', { name: 'Game 1' }).click();
  const csv = await csvFrom(button(page, 'Download CSV'));
  expect(csv).toHaveLength(7);
  expect(await workbookFrom(button(page, 'Download for Excel'))).toEqual(csv);
});

test('so do the lab’s figures, with fractions as numbers', async ({ device, home }) => {
  const page = await device({ locale: 'de-DE' });
  await page.goto(`${home}lab`);
  await button(page, '100 games').click();
  for (const name of ['turns', 'wins']) {
    const rows = await workbookFrom(button(page, `Download for Excel: ${name}`));
    expect(rows).toEqual(await csvFrom(button(page, `Download CSV of ${name}`)));
    expect(rows.at(-1).at(-1)).toBeLessThan(1);
  }
});

test('a name stays the text that it was, however a workbook might take it', async ({
  party,
  device,
}) => {
  const names = ['constructor', '__proto__', '_x0041_', '007', 'Si\ufffdn 🐞'];
  const room = await party({ kind: 'drive' });
  await room.order({ type: 'add-paper', names });
  await room.order({ type: 'start' });
  await room.order({ type: 'end' });
  await room.order({ type: 'skip-scores', game: 1 });
  const page = await device();
  await page.goto(`${room.url}/results`);
  const rows = await workbookFrom(button(page, 'Download for Excel'));
  expect(rows.map((row) => row[1]).sort()).toEqual(['Name', ...names].sort());
});
