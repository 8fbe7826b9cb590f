import { mkdirSync, writeFileSync } from 'node:fs';
import { get } from 'node:http';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { brotliCompressSync } from 'node:zlib';
import { httpRooms } from '@beetle/client';
import { expect, test } from 'vitest';
import { roll, scratchFolder, serve, startedGame } from '../testing/server.ts';

const GOOD = { token: 't'.repeat(21), kind: 'table' };
const post = (base, body, headers) => fetch(`${base}api/rooms`, { method: 'POST', body, headers });

function webRoot() {
  const root = scratchFolder();
  mkdirSync(join(root, 'assets'));
  writeFileSync(join(root, 'index.html'), '<!-- link preview --><script src="./assets/a.js">');
  writeFileSync(join(root, 'assets/a.js'), 'script');
  writeFileSync(join(root, 'assets/a.js.br'), brotliCompressSync('script'));
  return root;
}

test('a new room gets a code that can be looked up however it is typed', async () => {
  const { base } = await serve();
  const response = await post(base, JSON.stringify(GOOD));
  const { code } = await response.json();
  expect([response.status, code]).toEqual([201, expect.stringMatching(/^[^01OIL]{6}$/)]);
  const typed = `${code.slice(0, 3)}-${code.slice(3)}`.toLowerCase();
  expect((await httpRooms(base).find(typed)).value).toEqual({
    code,
    kind: 'table',
    phase: 'lobby',
    seatCount: 0,
  });
});

test.each([
  ['no body', undefined, {}, 400, 'bad-message'],
  ['broken JSON', '{"token":', {}, 400, 'bad-message'],
  ['a list', '[]', {}, 400, 'bad-message'],
  ['a bad seed', JSON.stringify({ ...GOOD, seed: 0.5 }), {}, 400, 'bad-message'],
  [
    'an unknown charset',
    '{}',
    { 'content-type': 'application/json; charset=x' },
    400,
    'bad-message',
  ],
  ['9 KB', JSON.stringify({ ...GOOD, pad: 'x'.repeat(9000) }), {}, 413, 'too-large'],
  [
    'another site’s page',
    JSON.stringify(GOOD),
    { origin: 'https://other.test' },
    403,
    'bad-origin',
  ],
])('%s opens no room', async (_, body, headers, status, code) => {
  const { base, logs } = await serve();
  const response = await post(base, body, headers);
  expect([response.status, await response.json()]).toEqual([
    status,
    { code, message: expect.any(String) },
  ]);
  expect(logs).toEqual([]);
});

test.each([
  ['api/rooms/AAAAAA/transcript', 404, 'no-room'],
  ['api/rooms/%E0%A4%A', 400, 'bad-message'],
  ['api/rooms/AAAAAA/transcript?after=x', 400, 'bad-message'],
  ['api/other', 404, 'not-found'],
  ['assets/gone.js', 404, 'not-found'],
])('GET %s is a coded %i', async (path, status, code) => {
  const { base } = await serve({ webRoot: webRoot() });
  const response = await fetch(base + path);
  expect([response.status, (await response.json()).code]).toEqual([status, code]);
});

test('the transcript is the log as the players saw it', async () => {
  const { base } = await serve();
  const { address, ann } = await startedGame(base);
  await ann.ask(roll(1));
  const { format, commits } = (await httpRooms(base).transcript(address.room)).value;
  expect([format, commits[0].events[0].type]).toEqual([3, 'created']);
  expect(commits.slice(1)).toEqual(ann.commits);
  for (const after of [3, 5]) {
    expect((await httpRooms(base).transcript(address.room, { after })).value.commits).toEqual(
      commits.slice(after),
    );
  }
});

test.each(['', 'dice', 'r/KM7P3X', 'r/KM7P3X/', 'r/KM7P3X/watch'])(
  'the page at /%s finds its script under any prefix',
  async (path) => {
    const { base } = await serve({ webRoot: webRoot() });
    const [, src] = /src="(.*?)"/.exec(await (await fetch(base + path)).text());
    expect(new URL(src, `http://x/beetle/${path}`).pathname).toBe('/beetle/assets/a.js');
  },
);

test('assets are sent precompressed, to be kept', async () => {
  const { base } = await serve({ webRoot: webRoot() });
  const response = await fetch(`${base}assets/a.js`, { headers: { 'accept-encoding': 'br' } });
  expect(response.headers.get('content-encoding')).toBe('br');
  expect(response.headers.get('cache-control')).toContain('immutable');
  expect(await response.text()).toBe('script');
});

test('a long transcript is compressed, since a whole hall fetches it over one wifi', async () => {
  const { base } = await serve();
  const { address, host } = await startedGame(base, { kind: 'drive' });
  await host.ask({ type: 'add-computers', names: Array(50).fill('Robo') });
  const url = `${base}api/rooms/${address.room}/transcript`;
  const response = await fetch(url, { headers: { 'accept-encoding': 'gzip' } });
  expect([
    response.headers.get('content-encoding'),
    (await response.json()).commits.length,
  ]).toEqual(['gzip', 5]);
});

test('links use the public address when there is one', async () => {
  const { base } = await serve({ publicUrl: 'https://beetle.test/play/' });
  expect((await httpRooms(base).site()).value).toEqual({ shareUrl: 'https://beetle.test/play/' });
});

test.each([
  ['', 'Beetle Drive'],
  ['Dice/', 'Dice · Beetle Drive'],
  ['r/km7p3x', 'Come and play in room KM7P3X'],
  ['r/KM7P3X/watch', 'Watch room KM7P3X'],
  ['r/KM7P3X/results', 'Results of room KM7P3X'],
  ['r/KM7P3X/replay/2', 'A replay from room KM7P3X'],
  ['r/no/watch', 'Beetle Drive'],
])('a link to /%s is previewed as "%s"', async (path, title) => {
  const { base } = await serve({ webRoot: webRoot() });
  expect(await (await fetch(base + path)).text()).toContain(`"og:title" content="${title}"`);
});

test.each([
  ['', 'beetle'],
  ['?rules=quick', 'beetle'],
  ['?headStart&rules=snowman', 'snowman'],
  ['?rules=pumpkin_eye-2-body', 'pumpkin'],
  ['?rules=own-Church_Window', 'picture'],
])('a link to /%s promises a %s', async (query, what) => {
  const { base } = await serve({ webRoot: webRoot() });
  expect(await (await fetch(base + query)).text()).toContain(`race to draw a ${what}.`);
});

const PROXIED = { host: 'inner', 'x-forwarded-host': 'outer.test', 'x-forwarded-proto': 'https' };

test.each([
  [{}, { host: 'hall.test:8080' }, 'http://hall.test:8080/preview.jpg'],
  [{}, { host: 'a"$&.test' }, 'http://a&#34;$&#38;.test/preview.jpg'],
  [{}, { host: '"><script>' }, undefined],
  [{}, PROXIED, 'http://inner/preview.jpg'],
  [{ trustProxy: 1 }, PROXIED, 'https://outer.test/preview.jpg'],
  [{ publicUrl: 'https://beetle.test/play/' }, PROXIED, 'https://beetle.test/play/preview.jpg'],
])('with %o and the headers %o, the preview picture is %s', async (options, headers, picture) => {
  const { base } = await serve({ webRoot: webRoot(), ...options });
  const page = await text(await new Promise((got) => get(`${base}r/KM7P3X`, { headers }, got)));
  expect(page).toContain('room KM7P3X');
  expect(/"og:image" content="(.*?)">/.exec(page)?.[1]).toBe(picture);
});
