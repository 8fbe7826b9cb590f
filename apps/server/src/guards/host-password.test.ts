import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { openStore, scratchFolder, serve } from '../testing/server.ts';
import { WRONG_PASSWORDS } from './host-password.ts';

const hostPassword = 'tŷ marrow tombola';
const controlKey = 'the-control-key-of-this-test';
const byKey = { authorization: `Bearer ${controlKey}` };

async function open({ base }, password, headers = {}) {
  const body = JSON.stringify({ token: 'a'.repeat(32), kind: 'table', password });
  const response = await fetch(`${base}api/rooms`, { method: 'POST', body, headers });
  return { status: response.status, ...(await response.json()) };
}

const statusesOf = async (count, ask) =>
  (await Promise.all(Array.from({ length: count }, (_, n) => ask(n))))
    .map(({ status }) => status)
    .sort();

test('only the password or the control key opens a room', async () => {
  const server = await serve({ hostPassword, controlKey });
  const wrong = [undefined, null, '', ' ', 'tŷ', `${hostPassword}s`, 7, true, [hostPassword], {}];
  for (const password of wrong) {
    expect(await open(server, password)).toMatchObject({ status: 403, code: 'wrong-password' });
  }
  expect((await open(server, undefined, { authorization: 'Bearer no' })).status).toBe(403);
  expect(await server.store.size()).toBe(0);

  for (const password of [hostPassword, `${hostPassword.normalize('NFD')} `, controlKey]) {
    expect((await open(server, password)).status).toBe(201);
  }
  expect((await open(server, 'stale', byKey)).status).toBe(201);
  // A proxy in front may ask for a login of its own.
  expect((await open(server, hostPassword, { authorization: 'Basic YTpi' })).status).toBe(201);
});

test('a server without one ignores the field', async () => {
  expect((await open(await serve(), 'anything')).status).toBe(201);
});

test('a guesser is stopped, and stops nobody elsewhere, nor the key’s holder', async () => {
  const server = await serve({ hostPassword, controlKey, trustProxy: 1 });
  const { points } = WRONG_PASSWORDS;
  const [guesser, other] = ['192.0.2.1', '192.0.2.2'].map((from) => ({ 'x-forwarded-for': from }));
  const limited = [...Array(points).fill(403), ...Array(5).fill(429)];
  expect(await statusesOf(points + 5, (n) => open(server, `guess ${n}`, guesser))).toEqual(limited);
  expect((await open(server, hostPassword, guesser)).status).toBe(429);
  expect((await open(server, hostPassword, other)).status).toBe(201);
  expect((await open(server, undefined, { ...guesser, ...byKey })).status).toBe(201);

  const guessKey = (n) => open(server, undefined, { ...other, authorization: `Bearer ${n}` });
  expect(await statusesOf(points + 5, guessKey)).toEqual(limited);
  expect((await open(server, undefined, { ...other, ...byKey })).status).toBe(429);
});

test('neither the right password nor none counts as a guess', async () => {
  const server = await serve({ hostPassword });
  for (let n = 0; n <= WRONG_PASSWORDS.points; n++) {
    expect((await open(server)).status).toBe(403);
    expect((await open(server, hostPassword)).status).toBe(201);
  }
});

test('it is neither stored nor logged', async () => {
  const folder = scratchFolder();
  const server = await serve({ hostPassword, store: openStore(folder) });
  await open(server, 'marrow');
  const { code } = await open(server, hostPassword);
  const files = readdirSync(folder).map((name) => readFileSync(join(folder, name), 'utf8'));
  expect(files.join()).toContain(code);
  expect([...files, ...server.logs].join()).not.toContain('marrow');
});
