import { httpRooms } from '@beetle/client';
import { connect, hostRoom, must, playOut, sitDown, until } from '@beetle/client/testing';
import { expectView } from '@beetle/client/testing/following';
import { applyCommit } from '@beetle/engine';
import { expect, onTestFinished, test } from 'vitest';
import { startBeetle } from './support/server.ts';

test('61 players at one address play three games through an arrival, a leaver, a silent phone and a kill', async () => {
  const server = await startBeetle();
  onTestFinished(server.stop);
  const address = await hostRoom(server.base, {
    kind: 'drive',
    games: 3,
    pace: 0,
    timer: 1000,
    rules: 'quick',
  });
  const host = await connect(address);
  const phones = await Promise.all(
    Array.from({ length: 60 }, (_, i) => sitDown(address, `Zoë ${i}`)),
  );
  onTestFinished(() => {
    for (const client of [host, ...phones]) client.close();
  });
  const [silent, leaver] = phones;
  const [silentSeat, leaverSeat] = [silent, leaver].map(({ view }) => view.you.seats[0]);
  const afterRolls = (count) => {
    const target = host.view.state.drawn + count;
    return until(host, ({ state }) => state.drawn >= target);
  };
  const play = async (game, meanwhile) => {
    await must(host, { type: 'start' });
    const playing = phones.filter((phone) => phone !== silent).map((phone) => playOut(phone, game));
    await Promise.all([...playing, playOut(host, game), afterRolls(100).then(meanwhile)]);
  };

  await play(1, async () => phones.push(await sitDown(address, '=Late')));
  await play(2, () => server.restart());
  await must(leaver, { type: 'leave', seat: leaverSeat });
  await play(3, () => {});

  const { commits } = (await httpRooms(server.base).transcript(address.room)).value;
  const events = commits.flatMap((commit) => commit.events);
  const ofType = (type) => events.filter((event) => event.type === type);
  expect(ofType('started').map(({ order, tables }) => [order.length, tables.length])).toEqual([
    [60, 15],
    [61, 16],
    [60, 15],
  ]);
  expect(ofType('won')).toHaveLength(3);
  const silentRolls = ofType('rolled').filter(({ seat }) => seat === silentSeat);
  expect(new Set(silentRolls.map(({ by }) => by))).toEqual(new Set(['timer']));

  const response = await fetch(`${server.base}api/rooms/${address.room}/results.csv`);
  const bytes = Buffer.from(await response.arrayBuffer());
  expect([response.headers.get('content-type'), bytes.toString('hex', 0, 3)]).toEqual([
    'text/csv; charset=utf-8',
    'efbbbf',
  ]);
  const rows = bytes
    .toString()
    .trim()
    .split('\r\n')
    .slice(1)
    .map((row) => row.split(','));
  const totals = ofType('joined').map(({ seat, name }) => [
    name.replace('=', "'="),
    String(ofType('rolled').filter((roll) => roll.seat === seat && roll.part).length),
  ]);
  expect(rows.map(([, name, total]) => [name, total]).sort()).toEqual(totals.sort());
  expect(rows).toHaveLength(61);
  const state = commits.reduce(applyCommit, null);
  for (const phone of phones) await expectView(phone, state);
});
