// Old logs mean what they meant: each release's eventful rooms give the state, the holdings and the
// results that the release itself gave. Nothing in releases/ is ever edited or recorded again.

import { existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { audit } from '@beetle/engine';
import { parseTranscript } from '@beetle/protocol';
import { describe, expect, test } from 'vitest';
import { E2E, manifest, readJson } from '../../scripts/lib/workspace.js';
import { running } from '../support/running.ts';
import { ROOMS_1_1 } from './evening-1.1.ts';
import { EVENTFUL, stateOf } from './eventful.ts';
import { asServedNow, enter, transcriptOf } from './stock-client.ts';
import { STORES } from './stores.ts';

const RELEASES = join(E2E, 'promises', 'releases');
const FLAGS = ['--keep-days', '36500', '--no-rate-limit'];

const DOCUMENTED = `kind seed locked phase seats left commitment settings paused wins results
  count throws history round namesLocked looks held dozing`.split(/\s+/);
const IN_GAME = ['number', 'rules', 'winner', 'everyoneFinishes', 'house', 'rollAgain', 'scoring'];
const AT_TABLE = ['players', 'turn', 'since', 'recent', 'waiting'];

const only = (keys, object) =>
  Object.fromEntries(Object.entries(object).filter(([key]) => keys.includes(key)));

/** The first three seats' drawings in the first two games, or why they are not served. */
const drawingsOf = (base, code) =>
  Promise.all(
    ['1/1', '1/2', '1/3', '2/1', '2/2', '2/3'].map(async (beetle) => {
      const { parts, code: refusal } = await (
        await fetch(`${base}api/rooms/${code}/drawings/${beetle}`)
      ).json();
      return parts ?? refusal;
    }),
  );

/** All that the server says about a room, as far as the manual promises it. */
async function accountOf(base, code, tokens) {
  const { game, ...state } = await stateOf({ base, code });
  const results = await fetch(`${base}api/rooms/${code}/results.csv`);
  const holdings = [];

  for (const token of tokens) {
    const { socket, you } = await enter(base, code, token);
    socket.close();
    holdings.push(only(['seats', 'host', 'left'], you));
  }
  return {
    state: only(DOCUMENTED, state),
    game: game ? only(IN_GAME, game) : null,
    tables: game ? (game.tables ?? [game]).map((table) => only(AT_TABLE, table)) : null,
    csv: results.ok ? await results.text() : null,
    holdings,
    drawings: await drawingsOf(base, code),
  };
}

async function record(store, to) {
  const server = await running({ ...store.options, flags: [...store.options.flags, ...FLAGS] });
  const rooms = {};
  mkdirSync(to, { recursive: true });
  for (const [name, playRoom] of Object.entries({ ...EVENTFUL, ...ROOMS_1_1 })) {
    const { base, code, clients } = await playRoom(server.base);
    await clients.find(({ you }) => you.host).send({ type: 'pause', paused: true });
    const tokens = clients.map(({ token }) => token);
    rooms[name] = { code, tokens, account: await accountOf(base, code, tokens) };
    writeFileSync(join(to, `${name}.json`), `${JSON.stringify(await transcriptOf(base, code))}\n`);
  }
  writeFileSync(join(to, 'rooms.json'), `${JSON.stringify(rooms)}\n`);
  await server.kill('SIGTERM');
  await store.save(to);
}

describe.each(Object.keys(STORES))('in %s', (kind) => {
  test('this version’s eventful rooms are kept', async () => {
    const folder = join(RELEASES, manifest.version, 'eventful', kind);
    const kept = existsSync(folder);
    if (!kept) await record(await STORES[kind](), folder);
    expect(kept, `They have now been recorded in ${folder}: commit them.`).toBe(true);
  });

  test.each(readdirSync(RELEASES))('those of %s mean the same, and verify', async (version) => {
    const folder = join(RELEASES, version, 'eventful', kind);
    const store = await STORES[kind]();
    await store.load(folder);
    const { base } = await running({ ...store.options, flags: [...store.options.flags, ...FLAGS] });
    const rooms = Object.entries(readJson(join(folder, 'rooms.json')));
    expect(rooms).toHaveLength(version === '1.0.0' ? 5 : 8);
    for (const [name, { code, tokens, account }] of rooms) {
      const file = join(folder, `${name}.json`);
      const now = await accountOf(base, code, tokens);
      expect(now, name).toMatchObject(account);
      expect([now.state.wins, now.state.results, now.holdings], name).toEqual([
        account.state.wins,
        account.state.results,
        account.holdings,
      ]);
      expect(await transcriptOf(base, code), name).toEqual(asServedNow(readJson(file)));
      const { commits } = parseTranscript(readFileSync(file, 'utf8'));
      expect(audit(commits).fault, name).toBeNull();
    }
  });
});
