import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { running } from '../support/running.ts';
import { FLAGS, ROOMS } from './evening.ts';
import { ROOMS_1_1 } from './evening-1.1.ts';
import { ROOMS_1_2 } from './evening-1.2.ts';
import { enter, transcriptOf } from './stock-client.ts';

/** Plays every room into an empty store, and saves the store, the transcripts and who holds what. */
export async function record(store, to) {
  const server = await running({ ...store.options, flags: [...store.options.flags, ...FLAGS] });
  const rooms = {};
  mkdirSync(to, { recursive: true });
  for (const [name, playRoom] of Object.entries({ ...ROOMS, ...ROOMS_1_1, ...ROOMS_1_2 })) {
    // Starting files SQLite's journal, so the fixture has both filed rooms and unfiled ones.
    if (name === 'drive-playing') await server.restart();
    const { base, code, clients } = await playRoom(server.base);
    const { state } = (await enter(base, code)).snapshot;
    const holders = clients.map(({ token, you }) => ({ token, you }));
    rooms[name] = { code, holders, state: { phase: state.phase, seats: state.seats } };
    writeFileSync(join(to, `${name}.json`), `${JSON.stringify(await transcriptOf(base, code))}\n`);
  }
  writeFileSync(join(to, 'rooms.json'), `${JSON.stringify(rooms, null, 1)}\n`);
  await server.kill('SIGTERM');
  await store.save(to);
}
