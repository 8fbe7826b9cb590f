#!/usr/bin/env node
// Stands in for cloudflared: it says what that says, and really proxies from a loopback port. With
// STAND_IN_HOLD it connects only on SIGUSR2. SIGHUP cuts it off until the next SIGUSR2, and SIGALRM makes
// Cloudflare forget it. Each run appends its process id and port to STAND_IN_LOG.
import { appendFileSync, existsSync, readFileSync } from 'node:fs';
import { createServer, request } from 'node:http';
import { connect } from 'node:net';
import { homedir } from 'node:os';
import { join } from 'node:path';

/** How long a new name takes to resolve. */
const DNS_LAG_MS = 4000;
const RETRY_MS = 500;

const flag = (name) =>
  process.argv.includes(name) ? process.argv[process.argv.indexOf(name) + 1] : undefined;

/** The last ingress rule of the user's config file silently wins over --url. */
function service() {
  const file = flag('--config') ?? join(homedir(), '.cloudflared', 'config.yml');
  const config = existsSync(file) ? readFileSync(file, 'utf8') : '';
  return [...config.matchAll(/service: (\S+)/g)].at(-1)?.[1] ?? flag('--url');
}

const { hostname: host, port } = new URL(service());
let reachable = false;
let timer;

/** Two of the variables that stand for flags: this one, and TUNNEL_HELLO_WORLD. */
function log(line) {
  if (process.env.TUNNEL_LOGLEVEL !== 'error' || line.startsWith('ERR')) console.error(line);
}

function register() {
  clearTimeout(timer);
  log('INF Registered tunnel connection connIndex=0 protocol=http2');
  timer = setTimeout(() => {
    reachable = true;
  }, DNS_LAG_MS);
}

/** It stays alive, and tries for ever. */
function failWith(error) {
  clearTimeout(timer);
  reachable = false;
  log('INF Lost connection with the edge connIndex=0');
  timer = setInterval(() => {
    log(`ERR ${error} connIndex=0`);
    log('INF Retrying connection in up to 1s connIndex=0');
  }, RETRY_MS);
}

/** Cloudflare adds the guest's address to any that the guest claims. A test says what that address is. */
function headersOf({ headers }) {
  const chain = [headers['x-forwarded-for'], headers['x-test-guest'] ?? '203.0.113.1'];
  return {
    ...headers,
    'x-forwarded-for': chain.filter(Boolean).join(','),
    'x-forwarded-proto': 'https',
  };
}

const proxy = createServer((incoming, outgoing) => {
  if (!reachable) return outgoing.writeHead(530).end();
  if (process.env.TUNNEL_HELLO_WORLD) return outgoing.end('Congrats! You created a tunnel!');
  const target = {
    host,
    port,
    path: incoming.url,
    method: incoming.method,
    headers: headersOf(incoming),
  };
  const forwarded = request(target, (answer) =>
    answer.pipe(outgoing.writeHead(answer.statusCode, answer.headers)),
  );
  incoming.pipe(forwarded.on('error', () => outgoing.writeHead(502).end()));
});

proxy.on('upgrade', (incoming, guest) => {
  if (!reachable) return guest.destroy();
  const lines = Object.entries(headersOf(incoming)).map(([name, value]) => `${name}: ${value}\r\n`);
  const server = connect(port, host);
  server.write(`GET ${incoming.url} HTTP/1.1\r\n${lines.join('')}\r\n`);
  for (const [from, to] of [
    [guest, server],
    [server, guest],
  ])
    from.on('error', () => to.destroy()).pipe(to);
});

proxy.listen(0, '127.0.0.1', () => {
  const own = proxy.address().port;
  log(`INF |  https://stand-in-${own}.trycloudflare.com  |`);
  log('ERR Post "https://api.trycloudflare.com/tunnel": timed out');
  process.on('SIGUSR2', register);
  process.on('SIGHUP', () => failWith('Unable to establish connection with Cloudflare edge'));
  process.on('SIGALRM', () =>
    failWith('Register tunnel error from server side error="Unauthorized: Tunnel not found"'),
  );
  appendFileSync(process.env.STAND_IN_LOG, `${process.pid} ${own}\n`);
  if (!process.env.STAND_IN_HOLD) register();
});
