import { once } from 'node:events';
import { get } from 'node:http';
import { connect } from 'node:net';
import { text } from 'node:stream/consumers';
import { expect, test } from 'vitest';
import { isFromThisComputer } from '../addresses.ts';
import { serve } from '../testing/server.ts';

const KEY = 'a-long-control-key';

/** Not by `fetch`, which will not send another Host. */
async function statusOf({ base }, headers = {}) {
  const [response] = await once(get(`${base}metrics`, { headers, agent: false }), 'response');
  return response.resume().statusCode;
}

test('this computer gets the metrics, by any of its names', async () => {
  const server = await serve({ trustProxy: 1 });
  const { port } = new URL(server.base);
  for (const name of ['127.0.0.1', 'localhost', '[::1]']) {
    expect(await statusOf(server, { host: `${name}:${port}` })).toBe(200);
  }
});

test('a request that passed a proxy, or is for another name, gets them only with the key', async () => {
  const server = await serve({ controlKey: KEY });
  const { port } = new URL(server.base);
  for (const headers of [
    { 'X-Forwarded-For': '127.0.0.1' },
    { 'X-Forwarded-For': '' },
    { 'X-Forwarded-Host': 'example.org' },
    { 'X-Forwarded-Proto': 'https' },
    { Forwarded: 'for=203.0.113.1' },
    { 'X-Real-IP': '203.0.113.1' },
    { 'CF-Connecting-IP': '203.0.113.1' },
    { Via: '1.1 proxy' },
    { Host: `rebound.example:${port}` },
    { Host: `localhost.example:${port}` },
    { Host: 'localhost:1' },
  ]) {
    const withKey = { ...headers, authorization: `Bearer ${KEY}` };
    const statuses = [await statusOf(server, headers), await statusOf(server, withKey)];
    expect(statuses, JSON.stringify(headers)).toEqual([404, 200]);
  }
});

test('a proxy that adds no header is known by its HTTP/1.0', async () => {
  const { host, port } = new URL((await serve()).base);
  const socket = connect(Number(port), '127.0.0.1');
  socket.write(`GET /metrics HTTP/1.0\r\nHost: ${host}\r\n\r\n`);
  expect(await text(socket)).toMatch(/^HTTP\/1.1 404/);
});

test('a wrong key is no key, and a server without one takes none', async () => {
  const [keyed, keyless] = [await serve({ controlKey: KEY }), await serve()];
  const from = (server, authorization) => statusOf(server, { via: 'proxy', authorization });
  for (const wrong of [KEY, `Basic ${KEY}`, `Bearer ${KEY}s`, 'Bearer a', 'Bearer']) {
    expect(await from(keyed, wrong), wrong).toBe(404);
  }
  for (const any of ['Bearer ', 'Bearer undefined']) expect(await from(keyless, any)).toBe(404);
});

test.each([
  ['::ffff:127.0.0.1', true],
  ['::ffff:192.168.1.7', false],
])('a request for localhost from %s is from this computer: %s', (remoteAddress, expected) => {
  const socket = { remoteAddress, localPort: 3000 };
  expect(isFromThisComputer({ headers: { host: 'localhost:3000' }, socket })).toBe(expected);
});
