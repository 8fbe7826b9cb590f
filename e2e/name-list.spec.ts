import writeWorkbook from 'write-excel-file/universal';
import { hostPaperDrive } from './support/actions.ts';
import { expect, test } from './support/fixtures.ts';
import { LAPTOP } from './support/layout.ts';
import { button, dialog, nameBox } from './support/locators.ts';
import { SINGLE_FILE } from './support/on-device.ts';
import { expectUsable } from './support/usable.ts';

const box = (page) => page.getByRole('textbox', { name: 'Names' });
const chooser = (page) => dialog(page).locator('input[type=file]');
const found = (page) => page.getByRole('list', { name: 'The names found' }).locator('bdi');
const choose = (page, name, buffer) => chooser(page).setInputFiles({ name, mimeType: '', buffer });
const workbook = async (sheets) =>
  Buffer.from(await (await writeWorkbook(sheets).toBlob()).arrayBuffer());

async function openList(page, address, isPaper = false) {
  await page.goto(address);
  await (isPaper ? hostPaperDrive(page) : button(page, 'Run a Beetle Drive').click());
  await button(page, 'Add a list of names').click();
  return page;
}

const ENCODED = [
  [
    'Windows-1252',
    Buffer.from('Name\r\nSi\xe2n Rees\r\nJos\xe9 Mar\xedn', 'latin1'),
    ['Siân Rees', 'José Marín'],
  ],
  [
    'its apostrophe',
    Buffer.from('Name\r\nZo\xeb O\x92Neill\r\nTom Hill', 'latin1'),
    ['Zoë O’Neill', 'Tom Hill'],
  ],
  ['UTF-16', Buffer.from('\ufeffName\tPaid\r\nŁucja\ty\r\nليلى\tn', 'utf16le'), ['Łucja', 'ليلى']],
  ['UTF-8', Buffer.from('Siân\nJosé'), ['Siân', 'José']],
] as const;

for (const isSingle of [false, true]) {
  test(`Excel’s files open ${isSingle ? 'in the single file' : 'from a server'}`, async ({
    device,
    home,
  }) => {
    const desk = await openList(await device(), isSingle ? SINGLE_FILE : home);
    for (const [name, bytes, names] of ENCODED) {
      await choose(desk, 'list.csv', bytes);
      await expect(found(desk), name).toHaveText([...names]);
    }
    await choose(desk, 'list.xlsx', Buffer.from('PK not a workbook'));
    await expect(desk.getByText('No list could be read')).toBeVisible();
    await expect(box(desk)).toHaveValue('Siân\nJosé');
    // A sheet this large is unzipped by a worker of the library's own.
    const accounts = Array.from({ length: 20_000 }, (_, at) => [at, at]);
    const sheets = [
      { sheet: 'Year 3', data: [['Autumn social'], ['No.', 'Name'], [1, 'Bowen, Nia']] },
      { sheet: 'Year 4', data: [['Name'], ['Raj'], ['Zoë']] },
      { sheet: 'Accounts', data: accounts },
    ];
    await choose(desk, 'list.xlsx', await workbook(sheets));
    await expect(found(desk)).toHaveText(['Autumn social', 'Nia Bowen']);
    await button(desk, 'Year 4').click();
    await button(desk, 'Add 2 players').click();
    await expect(desk.getByText('2 on paper')).toBeVisible();
  });
}

test('the guessed columns are marked, and others can be picked', async ({ device, home }) => {
  const desk = await openList(await device(), home);
  await box(desk).fill('Ann,Hale\nBob,Rees\nCy');
  await expect(desk.getByText('Which columns say who is coming?')).toBeVisible();
  await expect(dialog(desk).getByRole('button', { name: 'Add', exact: true })).toBeDisabled();
  await box(desk).fill('Name,Plus one,Paid\nJane Smith,Ann Smith,y\n,Mary Old,y');
  await expect(desk.getByLabel('Column Name')).toHaveValue('name');
  await expect(desk.getByRole('checkbox', { name: 'Mary Old' })).not.toBeChecked();
  await expectUsable(desk);
  await desk.getByLabel('Column Plus one').selectOption('Name');
  await expect(found(desk)).toHaveText(['Jane Smith', 'Ann Smith', 'Mary Old']);
  await box(desk).fill('Paid,Class,Name\ny,Oak,Ann\ny,Elm,Bob\nn,Ash,Cy');
  await expect(found(desk)).toHaveText(['Ann', 'Bob', 'Cy']);
  await button(desk, 'Add 3 players').click();
  await expect(desk.getByText('3 on paper')).toBeVisible();
});

test('typed names outlast the file chooser, bad text, closing and a reload', async ({
  device,
  home,
}) => {
  const desk = await openList(await device(), home);
  await box(desk).fill('Ann\nBob\n');
  await chooser(desk).dispatchEvent('cancel', { bubbles: true });
  await desk.keyboard.insertText('Si\ufffdn');
  await desk.getByRole('checkbox', { name: 'Bob' }).uncheck();
  for (const flood of ['a\n'.repeat(99_999), 'Ann Smith\n'.repeat(14_000)]) {
    await box(desk).focus();
    await desk.keyboard.insertText(flood);
    await expect(desk.getByText('too long for a list')).toBeVisible();
  }
  await desk.keyboard.press('Escape');
  await desk.reload();
  await button(desk, 'Add a list of names').click();
  await expect(box(desk)).toHaveValue('Ann\nBob\nSi\ufffdn');
  await expect(button(desk, 'Add 1 player')).toBeEnabled();

  for (let times = 0; times < 2; times++) {
    await choose(desk, 'list.txt', Buffer.from('Cy\nDi'));
    await expect(box(desk)).toHaveValue('Cy\nDi');
    await expect(chooser(desk)).toHaveValue('');
    await button(desk, 'Go back to the earlier list').click();
    await expect(box(desk)).toHaveValue('Ann\nBob\nSi\ufffdn');
  }
});

test('a list of several messages, added with the server down, arrives whole and once', async ({
  device,
  home,
  server,
}) => {
  const desk = await openList(await device({ viewport: LAPTOP }), home);
  const names = Array.from({ length: 180 }, (_, at) => `${'語'.repeat(20)}${at}`).join('\n');
  await box(desk).fill(names);
  const address = desk.url();
  await server.kill();
  await button(desk, 'Add 180 players').click();
  await expect(desk.getByText('Still to be sent: 180')).toBeVisible();
  await box(desk).fill(names);
  await expect(dialog(desk).getByRole('button', { name: 'Add', exact: true })).toBeDisabled();
  await desk.goto('about:blank');
  await server.restart();
  await desk.goto(address);
  await expect(desk.getByText('180 on paper')).toBeVisible();
});

test('a guest who taps the wrong name puts it back, and is at the list again', async ({
  party,
  device,
}) => {
  const room = await party({ kind: 'drive' });
  await room.order({ type: 'add-paper', names: ['Ann', 'Anna'] });
  const phone = await device();
  await phone.goto(room.url);
  await button(phone, 'Anna').click();
  await expect(button(phone, 'Not Anna?')).toBeVisible();
  await phone.reload();
  await button(phone, 'Not Anna?').click();
  await expect(phone.getByText('On the list? Tap your name')).toBeVisible();
  await expect(phone.getByRole('listitem').getByRole('button')).toHaveText(['Ann', 'Anna']);
  await phone.getByRole('button', { name: 'Ann', exact: true }).click();
  await expect(button(phone, 'Not Ann?')).toBeVisible();
});

test('in a drive on this device, whoever joins by name is on paper too', async ({
  device,
  home,
}) => {
  const desk = await openList(await device({ viewport: LAPTOP }), home, true);
  await box(desk).fill('Ann\nBob');
  await button(desk, 'Add 2 players').click();
  await button(desk, 'Start').click();
  for (const [name, count] of [
    ['Cy', 3],
    ['Ann', 4],
  ] as const) {
    await expect(nameBox(desk)).toHaveValue('');
    await nameBox(desk).fill(name);
    await button(desk, 'Join').click();
    await expect(desk.getByText(`${count} on paper`)).toBeVisible();
  }
});

test('a workbook opens with the server gone, in a page that has never read one', async ({
  device,
  server,
}) => {
  const desk = await device();
  const loaded = [];
  desk.on('request', (request) => loaded.push(request.url()));
  await desk.goto(server.base);
  await desk.waitForFunction(() => navigator.serviceWorker.controller);
  await server.kill();
  await hostPaperDrive(desk);
  await expect(button(desk, 'Add a list of names')).toBeVisible();
  expect(loaded.join()).not.toContain('NameListForm');
  await button(desk, 'Add a list of names').click();
  await box(desk).fill('Ann');
  expect(loaded.join()).toContain('NameListForm');
  expect(loaded.join()).not.toContain('file-worker');
  await choose(desk, 'list.xlsx', await workbook([['Name'], ['Siân Rees']]));
  await expect(found(desk)).toHaveText(['Siân Rees']);
});
