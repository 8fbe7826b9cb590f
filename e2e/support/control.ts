import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { scratchFolder, startBeetle } from './server.ts';

const STAND_IN = fileURLToPath(new URL('./cloudflared.js', import.meta.url));

/** A server with the key that it made, and the stand-in for cloudflared. `ask` calls its control API. */
export async function controlled({
  env = {},
  data = scratchFolder(),
  flags = [] as string[],
} = {}) {
  const tunnel = { BEETLE_CLOUDFLARED: STAND_IN, STAND_IN_LOG: join(data, 'tunnels') };
  const server = await startBeetle({ data, flags, env: { ...tunnel, ...env } });
  const key = readFileSync(join(data, 'control.key'), 'utf8').trim();
  const headers = { authorization: `Bearer ${key}` };
  const ask = (path: string, body?: object) =>
    fetch(`${server.base}api/control/${path}`, {
      headers,
      ...(body && { method: 'POST', body: JSON.stringify(body) }),
    });
  return { ...server, key, ask };
}
