// releases/ holds what each release wrote. Nothing in it is ever edited or recorded again.
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { audit } from '@beetle/engine';
import { parseTranscript } from '@beetle/protocol';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { E2E, manifest, readJson } from '../../scripts/lib/workspace.js';
import { controlled } from '../support/control.ts';
import { beetle } from '../support/program.ts';
import { running } from '../support/running.ts';
import { record } from './record.ts';
import { asServedNow, enter, eventsIn, is, play, transcriptOf } from './stock-client.ts';
import { STORES } from './stores.ts';

const RELEASES = join(E2E, 'promises', 'releases');
const FLAGS = ['--keep-days', '36500', '--no-rate-limit'];
const ROOM_COUNTS = { '1.0.0': 7, '1.1.0': 10, '1.2.0': 16 };
/** Their dice can be checked in mid-game. */
const SEEDED = ['seeded-playing', 'ending-playing'];

/** What `beetle verify` finds in a transcript: its fault, and whether each game's dice were checked. */
function verdictOn(text) {
  const { fault, games } = audit(parseTranscript(text).commits);
  return { fault, complete: games.length > 0 && games.every(({ checked }) => checked) };
}

/** Finishes what is under way, or else plays another game. */
async function carryOn(room, { kind, phase, throws, game, history, cups, seats }) {
  const host = room.clients.find(({ you }) => you.host);
  if (kind === 'dice') {
    if (Object.keys(cups).length > 0) await host.must({ type: 'lift' });
    const hold = history[0].faces.length > 2 ? [2] : [];
    await room.clients[1].must({ type: 'throw', seat: 1, n: throws, hold });
    return host.must({ type: 'reveal' });
  }
  if (phase === 'finished') {
    if (kind === 'drive') await host.must({ type: 'configure', games: game.number + 1 });
    await host.must({ type: 'start' });
  }
  if (!seats.every(({ paper }) => paper)) return play(room);
  const number = game.number + Number(phase === 'finished');
  return host.must({ type: 'call', seat: seats[0].id, game: number });
}

/** Resolves with the events that were added. */
async function reopen(base, { code, holders, state }, saved) {
  expect(await transcriptOf(base, code)).toMatchObject(asServedNow(saved));
  const clients = await Promise.all(holders.map(({ token }) => enter(base, code, token)));
  expect(clients).toMatchObject(holders);
  const { snapshot, send } = clients[0];
  expect(snapshot).toMatchObject({ seq: saved.commits.length, state });
  const [id] = saved.commits.at(-1).ids;
  expect(await send({ id, type: 'start' })).toMatchObject({ id, ok: true });
  await carryOn({ base, code, clients }, snapshot.state);
  const transcript = await transcriptOf(base, code);
  expect(verdictOn(JSON.stringify(transcript))).toEqual({ fault: null, complete: true });
  return eventsIn(transcript.commits.slice(saved.commits.length));
}

describe.each(Object.keys(STORES))('in %s', (kind) => {
  test('this version’s data is kept', async () => {
    const folder = join(RELEASES, manifest.version, kind);
    const kept = existsSync(folder);
    if (!kept) await record(await STORES[kind](), folder);
    expect(kept, `It has now been recorded in ${folder}: commit it.`).toBe(true);
  });

  describe.each(readdirSync(RELEASES))('from release %s', (version) => {
    const folder = join(RELEASES, version, kind);
    const rooms = () => Object.entries(readJson(join(folder, 'rooms.json')));

    test('every room opens whole, carries on, and verifies', async () => {
      const store = await STORES[kind]();
      await store.load(folder);
      const flags = [...store.options.flags, ...FLAGS];
      const { base } = await running({ ...store.options, flags });
      const reopening = rooms().map(async ([name, room]) => {
        const added = await reopen(base, room, readJson(join(folder, `${name}.json`)));
        const results = added.filter(is(name.startsWith('dice') ? 'thrown' : 'won'));
        expect(results, name).toMatchObject([
          name === 'seeded-playing' ? { seat: 3, turns: 26 } : {},
        ]);
      });
      expect(await Promise.all(reopening)).toHaveLength(ROOM_COUNTS[version]);
      const [[, { code }]] = rooms();
      const printed = await beetle(['verify', '--json', `${base}r/${code}`]);
      expect([printed.code, JSON.parse(printed.stdout).complete]).toEqual([0, true]);
    });

    test('every room is listed, and can be given a host', async () => {
      const store = await STORES[kind]();
      await store.load(folder);
      const { base, ask, stop } = await controlled(store.options);
      onTestFinished(stop);
      const listed = async () => (await (await ask('rooms')).json()).rooms;
      const expected = rooms().map(([name, { code, state }]) => {
        const lastMove = readJson(join(folder, `${name}.json`)).commits.at(-1).at;
        return expect.objectContaining({
          code,
          seatCount: state.seats.length,
          phase: state.phase,
          lastMove,
        });
      });
      await vi.waitFor(
        async () => expect(await listed()).toEqual(expect.arrayContaining(expected)),
        20_000,
      );
      const token = 'a-browser-that-had-forgotten';
      for (const [, { code }] of rooms()) {
        await ask(`rooms/${code}/host`, { token });
        expect((await enter(base, code, token)).you).toMatchObject({ host: true, seats: [] });
        expect(verdictOn(JSON.stringify(await transcriptOf(base, code))).fault).toBeNull();
      }
    });

    test('every transcript verifies', async () => {
      for (const [name] of rooms()) {
        const text = readFileSync(join(folder, `${name}.json`), 'utf8');
        const complete = name.endsWith('finished') || SEEDED.includes(name);
        expect(verdictOn(text), name).toEqual({ fault: null, complete });
      }
    });
  });
});
