import { rmSync } from 'node:fs';
import { connect, hostRoom, must } from '@beetle/client/testing';
import { onTestFinished } from 'vitest';
import { scratchFolder, startBeetle } from './server.ts';

// For Vitest. Everything made here is tidied away when the test that asked for it ends.

export async function running(options = {}) {
  const server = await startBeetle(options);
  onTestFinished(server.stop);
  return server;
}

export function folder() {
  const path = scratchFolder();
  onTestFinished(() => rmSync(path, { recursive: true, force: true }));
  return path;
}

export function closing(client) {
  onTestFinished(() => void client.close());
  return client;
}

/** A game that its host has started, alone. */
export async function soloGame(base: string, options = {}) {
  const address = await hostRoom(base, options);
  const player = closing(await connect(address));
  await must(player, { type: 'join', name: 'Ann' });
  await must(player, { type: 'start' });
  return { address, player };
}

/** One figure from `/metrics`, by its name and any labels. */
export async function metric(base: string, name: string) {
  const lines = (await (await fetch(`${base}metrics`)).text()).split('\n');
  return Number(lines.find((line) => line.startsWith(`${name} `))?.split(' ')[1]);
}
