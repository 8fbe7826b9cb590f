import { connect, must, playOut } from '@beetle/client/testing';
import { expect, test } from 'vitest';
import { beetle } from './support/program.ts';
import { closing, running } from './support/running.ts';

const token = 't'.repeat(21);

test.each([2 ** 32, 2 ** 53 - 1])(
  'a table with seed %i plays as the console does, in format 3',
  async (seed) => {
    const { base } = await running({ flags: ['--no-rate-limit'] });
    const body = JSON.stringify({ token, kind: 'table', seed });
    const { code } = await (await fetch(`${base}api/rooms`, { method: 'POST', body })).json();
    const transcript = await (await fetch(`${base}api/rooms/${code}/transcript`)).json();
    expect(transcript.format).toBe(3);

    const host = closing(await connect({ base, room: code, token }));
    await must(host, { type: 'join', name: 'Ann', nonce: 'n' });
    await must(host, { type: 'start' });
    await playOut(host);
    const alone = await beetle(['simulate', '--json', '--players', '1', '--seed', String(seed)]);
    expect(host.view.state.game.winner.turns).toBe(JSON.parse(alone.stdout).turns);
    const verified = await beetle(['verify', '--json', `${base}r/${code}`]);
    expect(JSON.parse(verified.stdout)).toMatchObject({ fair: true, complete: true, seed });
  },
);
