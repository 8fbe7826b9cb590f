import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { chmodSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { scratchFolder } from './server.ts';

const GUIDE = readFileSync(new URL('../../docs/hosting.md', import.meta.url), 'utf8');
const COMPOSED = readFileSync(new URL('../../deploy/nginx.conf', import.meta.url), 'utf8');
const TEMPORARY = ['client_body', 'proxy', 'fastcgi', 'uwsgi', 'scgi'];

export function replaced(text: string, from: string, to: string) {
  if (!text.includes(from)) throw new Error(`The configuration has no "${from}".`);
  return text.replace(from, to);
}

/** A real nginx with the hosting guide's configuration. Only its ports are changed. */
export function startNginx(port: number, nodePorts: number[], { webSocket = true } = {}) {
  let site = /```nginx\n(.*?)```/s.exec(GUIDE)[1];
  site = replaced(site, 'listen 80;', `listen 127.0.0.1:${port};`);
  site = replaced(
    site,
    'server 127.0.0.1:3000;',
    nodePorts.map((node) => `server 127.0.0.1:${node};`).join(''),
  );
  // As a network that blocks WebSocket would.
  if (!webSocket)
    site = replaced(site, 'proxy_pass', 'if ($http_upgrade) { return 403; } proxy_pass');
  return launch(site);
}

/** A real nginx with the compose file's configuration, for which `node` names all of `addresses`. */
export function startComposedNginx(port: number, addresses: string[], nodePort: number) {
  const site = replaced(COMPOSED, 'listen 80;', `listen 127.0.0.1:${port};`);
  const hosts = addresses.map((address) => `${address} node\n`).join('');
  return launch(replaced(site, 'node:3000', `node:${nodePort}`), hosts);
}

/** `hosts` stands in for the system's hosts file. */
async function launch(site: string, hosts?: string) {
  const folder = scratchFolder();
  chmodSync(folder, 0o755);
  const env = { ...process.env };
  if (hosts) {
    env.LD_PRELOAD = process.env.BEETLE_NSS_WRAPPER;
    env.NSS_WRAPPER_HOSTS = join(folder, 'hosts');
    writeFileSync(env.NSS_WRAPPER_HOSTS, hosts);
  }
  const places = TEMPORARY.map((name) => `${name}_temp_path ${join(folder, name)};`).join('\n');
  const log = join(folder, 'access.log');
  const main = `daemon off; pid nginx.pid; error_log stderr notice; events {}`;
  writeFileSync(
    join(folder, 'nginx.conf'),
    `${main} http { access_log ${log}; ${places} ${site} }`,
  );
  const flags = ['-p', folder, '-c', 'nginx.conf', '-e', 'stderr'];
  const child = spawn(process.env.BEETLE_NGINX ?? 'nginx', flags, { env });
  await new Promise((ready, failed) => {
    let output = '';
    child.stderr.on('data', (text) => {
      output += text;
      if (output.includes('start worker process')) ready(null);
    });
    child.once('error', failed).once('exit', () => failed(new Error(`nginx ended:\n${output}`)));
  });
  return {
    accessLog: () => readFileSync(log, 'utf8'),
    async stop() {
      if (child.kill()) await once(child, 'exit');
      rmSync(folder, { recursive: true });
    },
  };
}
