import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { replaced } from './nginx.ts';
import { scratchFolder } from './server.ts';

const shipped = (name: string) =>
  readFileSync(new URL(`../../deploy/village/${name}`, import.meta.url), 'utf8');

/** Caddy then listens on one loopback port, asks nobody for anything, and leaves the system's trust alone. */
const CONTAINED = `{
  admin off
  default_bind 127.0.0.1
  auto_https disable_redirects
  skip_install_trust
}
`;

/** What the village's compose file sets for the server, given these settings in `.env`. */
export function composedVariables(settings: Record<string, string>) {
  const [server] = shipped('compose.yaml').split('  caddy:');
  const filled = server.replace(/\${(\w+).*?}/g, (_, name) => settings[name] ?? '');
  return Object.fromEntries([...filled.matchAll(/(BEETLE_\w+): (.*)/g)].map((row) => row.slice(1)));
}

/** A real Caddy with the village's Caddyfile, and a certificate from an authority of its own. */
export async function startCaddy(domain: string, nodePort: number) {
  const folder = scratchFolder();
  let site = replaced(shipped('Caddyfile'), 'beetle:3000', `127.0.0.1:${nodePort}`);
  site = replaced(site, 'reverse_proxy', 'tls internal\nreverse_proxy');
  writeFileSync(join(folder, 'Caddyfile'), CONTAINED + site);
  const homes = { HOME: folder, XDG_DATA_HOME: folder, XDG_CONFIG_HOME: folder };
  const env = { PATH: process.env.PATH, BEETLE_DOMAIN: domain, ...homes };
  const child = spawn(process.env.BEETLE_CADDY ?? 'caddy', ['run'], { cwd: folder, env });
  let output = '';
  await new Promise((ready, failed) => {
    child.stderr.on('data', (text) => {
      output += text;
      if (/certificate obtained.*releasing lock/s.test(output)) ready(null);
    });
    child.once('error', failed).once('exit', () => failed(new Error(`Caddy ended:\n${output}`)));
  });
  return {
    authority: readFileSync(join(folder, 'caddy/pki/authorities/local/root.crt')),
    async stop() {
      if (child.kill('SIGKILL')) await once(child, 'exit');
      rmSync(folder, { recursive: true });
    },
  };
}
