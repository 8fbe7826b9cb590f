import { once } from 'node:events';
import { rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { connect, entriesOf, until } from '@beetle/client/testing';
import { expect, test, vi } from 'vitest';
import { passesOn } from '../../server.ts';
import {
  append,
  closing,
  openStore,
  roll,
  scratchFolder,
  serve,
  startedGame,
} from '../../testing/server.ts';
import { SqliteStore } from './store.ts';

const entry = (seq, id = `id-${seq}`) => ({ seq, at: seq, ids: [id], events: [], sealed: [] });
const deaf = { entry() {}, head() {} };

async function withThread(folder = scratchFolder()) {
  const [started, faults] = [once(process, 'worker'), []];
  const store = closing(new SqliteStore(folder, (error) => faults.push(error)));
  await store.opened;
  return { store, faults, worker: (await started)[0] };
}

test('the head of a room in use is answered during a write, and counts only what is stored', async () => {
  const store = openStore();
  store.watch('A', deaf);
  await append(store, 'A', entry(1));
  const writing = append(store, 'A', entry(2));
  expect(await store.head('A')).toBe(1);
  await writing;
  await append(store, 'A', entry(9));
  expect(await store.head('A')).toBe(2);
});

test('a pass waits for the write under way, whether or not that succeeds', async () => {
  const { store, worker } = await withThread();
  for (const spoil of [() => {}, () => void worker.terminate()]) {
    const order = [];
    spoil();
    const note = () => order.push('write');
    append(store, 'A', entry(1)).then(note, note);
    await new Promise(passesOn(store)).then(() => order.push('pass'));
    expect(order).toEqual(['write', 'pass']);
  }
});

test('a thread that dies fails what it owed, and the next knows what it had stored', async () => {
  const { store, worker, faults } = await withThread();
  const heads = [];
  store.watch('A', { ...deaf, head: (seq) => heads.push(seq) });
  await append(store, 'A', entry(1));
  // The answer is lost, as if the thread had died just after the sync.
  worker.removeAllListeners('message');
  const failed = expect(append(store, 'A', entry(2))).rejects.toThrow('has stopped');
  await once(worker, 'message');
  await worker.terminate();
  await failed;
  expect([await store.head('A'), await append(store, 'A', entry(3))]).toEqual([2, 'stored']);
  expect([heads, faults.length]).toEqual([[2], 1]);
});

test('a read that a death cuts short fails, and does not pass for the whole log', async () => {
  const { store, worker } = await withThread();
  const long = Array.from({ length: 20 }, (_, i) => entry(i + 1, 'x'.repeat(40_000)));
  await store.append(long.map((entry) => ({ room: 'A', entry })));
  const read = async () => {
    for await (const _ of store.read('A', 0)) await worker.terminate();
  };
  await expect(read()).rejects.toThrow('restarted');
  expect(await entriesOf(store, 'A')).toEqual(long);
});

test('a game goes on after the thread dies, and the folder stays locked meanwhile', async () => {
  const folder = scratchFolder();
  const { store, worker } = await withThread(folder);
  const { base } = await serve({ store });
  const { address, tokens } = await startedGame(base, { seed: 0 });
  const ann = closing(await connect({ ...address, token: tokens[0] }));
  const rolling = ann.send(roll(1));
  await worker.terminate();
  expect(() => new SqliteStore(folder)).toThrow('already using');
  expect(await rolling).toEqual({ ok: true });
  const { state } = await until(ann, ({ seq }) => seq === 5);
  expect(state.game.recent).toEqual([{ seat: 1, n: 0, face: 2, part: null }]);
});

test('while no thread can start, the store says so, and answers nothing from memory', async () => {
  const folder = scratchFolder();
  const { store, worker, faults } = await withThread(folder);
  store.watch('A', deaf);
  await append(store, 'A', entry(1));
  for (const file of ['beetle.db', 'beetle.db-wal', 'beetle.db-shm']) rmSync(join(folder, file));
  writeFileSync(join(folder, 'beetle.db'), 'Shopping list. '.repeat(100));
  await worker.terminate();
  await vi.waitUntil(() => faults.length === 2, 20_000);
  for (const asked of [store.check(), store.head('A'), store.size()].map((each) =>
    each.catch(String),
  )) {
    expect(await asked).toMatch('not a database');
  }
});
