import { type ChildProcess, spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { createInterface } from 'node:readline';
import type { Readable } from 'node:stream';
import { EXIT_FAILED, Failure } from '../failure.ts';

/** Its other lines name api.trycloudflare.com, which is not the tunnel. */
const ADDRESS = /https:\/\/(?!api\.)[a-z\d-]+\.trycloudflare\.com(?![\w.-])/;
const REGISTERED = 'Registered tunnel connection';
const LOST =
  /Lost connection|Unregistered tunnel connection|Connection terminated|Retrying connection|(Serve|Register) tunnel error/;
/** Cloudflare has forgotten the tunnel, as after a sleep. The program would retry it for ever. */
const FORGOTTEN = /Unauthorized: Tunnel not found/;

/** A new name takes up to 4 s to resolve, and a look-up that comes too soon is remembered as a miss. */
const SETTLE_MS = 5000;
/** Most lost connections are back at once, and nobody need hear of those. */
const WITHDRAW_MS = 5000;
/** A new address costs guests their seats, so the old one is given this long to come back. */
const REPLACE_MS = 30_000;
const FIRST_RETRY_MS = 1000;
const LONGEST_RETRY_MS = 30_000;

const DOWNLOADS = 'https://github.com/cloudflare/cloudflared/releases';
const INSTALL: Partial<Record<NodeJS.Platform, string>> = {
  darwin: 'Install it with: brew install cloudflared',
  win32: 'Install it with: winget install --id Cloudflare.cloudflared',
  linux: `Install it from https://pkg.cloudflare.com, or take the .deb or .rpm from ${DOWNLOADS}`,
};

interface TunnelNews {
  /** The public address works. It ends in a slash. */
  up(url: string): void;
  /** It has stopped, and will come back or be replaced. `said` is the last that it printed. */
  down(said: string): void;
  /** It has failed to connect, and is still being tried. */
  slow(said: string): void;
}

/** Keeps a Cloudflare quick tunnel open to a local address, until it is closed. */
export class Tunnel {
  readonly #program = process.env.BEETLE_CLOUDFLARED ?? besideNode() ?? 'cloudflared';
  readonly #target: string;
  readonly #news: TunnelNews;
  #child: ChildProcess | undefined;
  /** What is to follow unless the tunnel connects, drops or ends first. */
  #timers: NodeJS.Timeout[] = [];
  #said = '';
  #offered = false;
  #retryMs = FIRST_RETRY_MS;
  #closed = false;

  constructor(target: string, news: TunnelNews) {
    this.#target = target;
    this.#news = news;
  }

  /** Resolves once the program is running. Rejects with a Failure if it cannot be run. */
  async open(): Promise<void> {
    await once(this.#launch(), 'spawn').catch((error: NodeJS.ErrnoException) => {
      this.close();
      const cause = error.code === 'ENOENT' ? 'was not found' : `cannot be run (${error.code})`;
      const advice = INSTALL[process.platform] ?? `Get it from ${DOWNLOADS}`;
      throw new Failure(
        `--share needs cloudflared, and "${this.#program}" ${cause}.\n${advice}`,
        EXIT_FAILED,
      );
    });
  }

  close(): void {
    this.#closed = true;
    this.#cancel();
    this.#child?.kill();
  }

  #launch(): ChildProcess {
    // Rules in the user's own config file would win over our address, and publish something else.
    const own = ['--config', '', '--url', this.#target];
    // Where UDP is blocked, its usual protocol tries for ever. It must not replace itself, either.
    const args = ['tunnel', ...own, '--protocol', 'http2', '--no-autoupdate'];
    const child = spawn(this.#program, args, {
      env: Object.fromEntries(Object.entries(process.env).filter(isNoSetting)),
      stdio: ['ignore', 'ignore', 'pipe'],
      windowsHide: true,
    });
    this.#child = child;
    this.#said = '';
    this.#after(REPLACE_MS, () => this.#replace());
    this.#follow(child.stderr);
    child.on('spawn', () => endWithUs(child));
    child.on('error', ({ message }) => {
      this.#said = message;
    });
    return child.on('close', () => this.#restart());
  }

  /** Judges the tunnel by its log. A quick tunnel has one connection. */
  #follow(log: Readable): void {
    let [address, connected, hasConnected] = ['', false, false];
    createInterface(log).on('line', (line) => {
      if (this.#closed) return;
      this.#said = line.trim() || this.#said;
      address ||= ADDRESS.exec(line)?.[0] ?? '';
      if (!connected && address && line.includes(REGISTERED)) {
        connected = hasConnected = true;
        this.#onConnected(`${address}/`);
      } else if (hasConnected && FORGOTTEN.test(line)) {
        this.#replace();
      } else if (connected && LOST.test(line)) {
        connected = false;
        this.#onLost();
      }
    });
  }

  #onConnected(url: string): void {
    this.#cancel();
    this.#after(SETTLE_MS, () => this.#offer(url));
    // Only a link that lasts earns a quick restart.
    this.#after(LONGEST_RETRY_MS, () => {
      this.#retryMs = FIRST_RETRY_MS;
    });
  }

  #onLost(): void {
    this.#cancel();
    this.#after(WITHDRAW_MS, () => this.#withdraw());
    this.#after(REPLACE_MS, () => this.#replace());
  }

  #offer(url: string): void {
    if (!this.#offered) this.#news.up(url);
    this.#offered = true;
  }

  #withdraw(): void {
    if (this.#offered) this.#news.down(this.#said);
    this.#offered = false;
  }

  /** Asked nicely, the program may take half a minute over requests that it can no longer answer. */
  #replace(): void {
    this.#child?.kill('SIGKILL');
  }

  #restart(): void {
    this.#cancel();
    if (this.#closed) return;
    if (this.#offered) this.#withdraw();
    else this.#news.slow(this.#said);
    this.#after(this.#retryMs, () => this.#launch());
    this.#retryMs = Math.min(this.#retryMs * 2, LONGEST_RETRY_MS);
  }

  #after(ms: number, action: () => void): void {
    this.#timers.push(setTimeout(action, ms));
  }

  #cancel(): void {
    for (const timer of this.#timers.splice(0)) clearTimeout(timer);
  }
}

/** Where the download puts it. */
function besideNode(): string | undefined {
  const name = process.platform === 'win32' ? 'cloudflared.exe' : 'cloudflared';
  const path = join(dirname(process.execPath), name);
  return existsSync(path) ? path : undefined;
}

/** cloudflared takes nearly any flag from such a variable, among them what to publish and what to log. */
const isNoSetting = ([name]: [string, unknown]): boolean => !/^TUNNEL_/i.test(name);

/**
 * A tunnel that outlived a killed server would make public whatever next took the port. So a shell waits
 * for our end of its pipe to close, and then ends the tunnel. Windows does as much by itself.
 */
function endWithUs(child: ChildProcess): void {
  if (process.platform === 'win32') return;
  const guard = spawn(
    '/bin/sh',
    ['-c', 'read _; kill "$0" && sleep 2 && kill -9 "$0"', String(child.pid)],
    {
      stdio: ['pipe', 'ignore', 'ignore'],
      detached: true,
    },
  );
  guard.on('error', () => {});
  child.once('exit', () => guard.kill());
}
