import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { get } from 'node:http';
import { connect, createServer } from 'node:net';
import { hostRoom, Wire } from '@beetle/client/testing';
import { freePort } from '@beetle/server/testing/redis';
import { expect, onTestFinished, test } from 'vitest';
import { startCluster } from './support/cluster.ts';
import { startComposedNginx } from './support/nginx.ts';
import { beetle, runNode } from './support/program.ts';
import { closing, running } from './support/running.ts';

/** Puts each node at an address of its own on one port, as containers are, and notes which are reached. */
async function asContainers(nodes) {
  const [port, reached] = [await freePort(), new Set()];
  const addresses = nodes.map((_, index) => `127.0.0.${index + 2}`);
  for (const [index, node] of nodes.entries()) {
    const relay = createServer((near) => {
      reached.add(index);
      const far = connect(node.port, '127.0.0.1').on('error', () => near.destroy());
      near.on('error', () => far.destroy());
      near.pipe(far).pipe(near);
    });
    await once(closing(relay).listen(port, addresses[index]), 'listening');
  }
  return { addresses, port, reached };
}

test.runIf(process.env.BEETLE_NSS_WRAPPER)(
  'the compose file’s nginx keeps a polling client on one node, and spreads clients over all',
  async () => {
    const cluster = await startCluster(3, ['--trust-proxy', '1']);
    onTestFinished(cluster.stop);
    const { addresses, port: nodePort, reached } = await asContainers(cluster.nodes);
    const port = await freePort();
    onTestFinished((await startComposedNginx(port, addresses, nodePort)).stop);
    const base = `http://127.0.0.1:${port}/`;

    const wire = closing(new Wire(await hostRoom(base), { transports: ['polling'] }));
    const first = await Promise.race([wire.first('you'), wire.first('connect_error')]);
    expect(first).toMatchObject({ host: true });
    expect(await wire.ask({ type: 'join', name: 'Ann' })).toMatchObject({ seq: 2 });
    expect([reached.size, (await fetch(`${base}metrics`)).status]).toEqual([1, 404]);

    for (let client = 10; client < 30; client++) {
      const request = get(`${base}healthz`, { localAddress: `127.0.0.${client}`, agent: false });
      const [response] = await once(request, 'response');
      expect(response.resume().statusCode).toBe(200);
    }
    expect(reached.size).toBe(3);
  },
);

test('the image’s health check comes within seconds, and follows the server on its port', async () => {
  const dockerfile = readFileSync(new URL('../Dockerfile', import.meta.url), 'utf8');
  const [, seconds, command] = /^HEALTHCHECK --interval=(\d+)s .*?CMD (\[.*?\])$/ms.exec(
    dockerfile,
  );
  expect(Number(seconds)).toBeLessThanOrEqual(5);
  const server = await running();
  const check = () => runNode(JSON.parse(command).slice(1), { env: { BEETLE_PORT: server.port } });
  expect((await check()).code).toBe(0);
  await server.kill();
  expect((await check()).code).toBe(1);
});

test.each([
  ['--notice-url', 'javascript:alert(1)', 'Give a whole address'],
  ['--notice-url', 'example.org/privacy', 'Give a whole address'],
  ['--site-name', 'x'.repeat(81), 'up to 80 characters'],
  ['--host-password', ' ', 'cannot be empty'],
])('serve refuses %s %s', async (flag, value, reason) => {
  const { code, stderr } = await beetle(['serve', '--host', '127.0.0.1', flag, value]);
  expect([code, stderr]).toEqual([2, expect.stringContaining(reason)]);
});
