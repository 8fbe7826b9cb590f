import { randomKey } from '@beetle/client';
import { connect, hostRoom, must, until } from '@beetle/client/testing';
import { expectView } from '@beetle/client/testing/following';
import { closing, wireTo } from '@beetle/client/testing/games';
import { LocalServer } from '@beetle/client/testing/local';
import { playerOf } from '@beetle/engine';
import { expect, test } from 'vitest';

/** A drive of two tables. Seat 1 is on a phone, the rest on a stock client, and the host rolls for all. */
async function hall() {
  const server = new LocalServer();
  const address = await hostRoom(server, { kind: 'drive', pace: 0, timer: 0, rules: 'quick' });
  const host = await wireTo(address);
  const phone = closing(await connect({ ...address, token: randomKey() }));
  const heard = [];
  phone.subscribe((_, commits) => heard.push(...commits));
  await must(phone, { type: 'join', name: 'Ann' });
  const stock = await wireTo({ ...address, token: randomKey() });
  for (const name of 'BCDEFGH') await stock.ask({ type: 'join', name });
  await host.ask({ type: 'start' });
  const truth = () => server.rooms.live[0].ledger.room.state;
  function rollAt(index) {
    const { tables, number } = truth().game;
    const seat = tables[index].turn;
    return host.ask({
      type: 'roll-for',
      seat,
      game: number,
      n: playerOf(tables[index], seat).rolls,
    });
  }
  return { host, stock, phone, heard, truth, rollAt };
}

test('a phone has its own table’s rolls and ids alone, and a stock client has every commit', async () => {
  const { stock, phone, heard, truth, rollAt } = await hall();
  await must(phone, { type: 'roll', seat: 1, game: 1, n: 0 });
  const far = await rollAt(1);
  const near = await rollAt(0);
  await until(phone, ({ seq }) => seq === near.seq);
  const rolls = heard.filter(({ events }) => events[0]?.type === 'rolled');
  expect(rolls.map(({ ids, events }) => [events[0].seat, ids.length])).toEqual([
    [1, 1],
    [2, 0],
  ]);
  await expectView(phone, truth());
  await stock.until(() => stock.commits.at(-1).seq === near.seq);
  expect(stock.commits.slice(-2)).toEqual([far, near]);
});

test('the commit that ends a game at another table brings the winner and every score', async () => {
  const { phone, truth, rollAt } = await hall();
  while (truth().phase === 'playing') await rollAt(1);
  const { state } = await until(phone, (view) => view.state.phase === 'finished');
  expect(state.results).toEqual(truth().results);
  expect(state.game.tables[1]).toMatchObject({ unseen: true, recent: [] });
  await expectView(phone, truth());
});

test('a phone sees a table as soon as it is given a seat there', async () => {
  const { host, phone, truth, rollAt } = await hall();
  await rollAt(1);
  const code = randomKey();
  await host.ask({ type: 'offer', code, seat: 5 });
  await must(phone, { type: 'claim', code });
  expect(phone.view.state.game.tables).toEqual(truth().game.tables);
});

test('it has the whole hall for as long as it is a host', async () => {
  const { host, phone, truth, rollAt } = await hall();
  await rollAt(1);
  const code = randomKey();
  await host.ask({ type: 'offer', code, host: true });
  await must(phone, { type: 'claim', code });
  expect(phone.view).toMatchObject({ you: { host: true } });
  expect(phone.view.state).toEqual(truth());
  await must(phone, { type: 'pass-host', seat: 2 });
  expect(phone.view.state.game.tables[1].unseen).toBe(true);
  await expectView(phone, truth());
});
