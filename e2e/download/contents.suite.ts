import { existsSync, readdirSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { button, nameBox } from '../support/locators.ts';
import { expect, test } from './fixtures.ts';

test('the zip is small, plain at the top, and has its licences', ({ computer, folder }) => {
  const tunnel = join(folder, 'program', computer.node.replace('node', 'cloudflared'));
  expect(statSync(computer.zip).size).toBeLessThan(existsSync(tunnel) ? 75e6 : 50e6);
  expect(readdirSync(folder).sort()).toEqual([
    'Licences',
    'Play on this device.html',
    'Read me.html',
    computer.launcher,
    'program',
  ]);
  const licence = (name: string) => readFileSync(join(folder, 'Licences', `${name}.txt`), 'utf8');
  expect(licence('Beetle Drive')).toContain('MIT');
  expect(licence('THIRD-PARTY-NOTICES')).toContain('socket.io');
  expect(licence('Node.js')).toContain('Node.js is licensed');
  expect(existsSync(join(folder, 'Licences', 'cloudflared.txt'))).toBe(existsSync(tunnel));
});

test('its Node is unaltered @linux', ({ folder }) => {
  const packed = readFileSync(join(folder, 'program', 'node'));
  expect(packed.equals(readFileSync(process.execPath))).toBe(true);
});

test('the read-me needs no other file, and prints on one sheet @linux', async ({
  folder,
  device,
}) => {
  const page = await device();
  const asked: string[] = [];
  page.on('request', (request) => asked.push(request.url()));
  await page.goto(pathToFileURL(join(folder, 'Read me.html')).href);
  await expect(page.getByText('Run anyway')).toBeVisible();
  expect(asked.filter((url) => !url.startsWith('data:'))).toEqual([page.url()]);
  for (const format of ['A4', 'Letter']) {
    const sheets = (await page.pdf({ format })).toString('latin1').match(/\/Type \/Page\b/g);
    expect(sheets, format).toHaveLength(1);
  }
});

test('the single file opens a game', async ({ folder, device }) => {
  const page = await device();
  await page.goto(pathToFileURL(join(folder, 'Play on this device.html')).href);
  await button(page, 'Play on this device').click();
  await expect(nameBox(page)).toBeVisible();
});
