import { type ChildProcess, spawn } from 'node:child_process';
import { once } from 'node:events';
import { createInterface } from 'node:readline';
import { EXIT_FAILED, Failure } from '../failure.ts';

/** Its other lines name api.trycloudflare.com, which is not the tunnel. */
const ADDRESS = /https:\/\/(?!api\.)[a-z\d-]+\.trycloudflare\.com(?![\w.-])/;
const CONNECTED = 'Registered tunnel connection';

const FIRST_RETRY_MS = 1000;
const LONGEST_RETRY_MS = 30_000;
const SLOW_MS = 30_000;

const DOWNLOADS = 'https://github.com/cloudflare/cloudflared/releases';
const INSTALL: Partial<Record<NodeJS.Platform, string>> = {
  darwin: 'Install it with: brew install cloudflared',
  win32: 'Install it with: winget install --id Cloudflare.cloudflared',
  linux: `Install it from https://pkg.cloudflare.com, or take the .deb or .rpm from ${DOWNLOADS}`,
};

interface TunnelNews {
  /** The public address works. It ends in a slash. */
  up(url: string): void;
  /** It has stopped, and will be started again. `said` is the last that it printed. */
  down(said: string): void;
  /** It has failed to connect, and is still being tried. */
  slow(said: string): void;
}

/** Keeps a Cloudflare quick tunnel open to a local address, until it is closed. */
export class Tunnel {
  readonly #program = process.env.BEETLE_CLOUDFLARED ?? 'cloudflared';
  readonly #target: string;
  readonly #news: TunnelNews;
  #child: ChildProcess | undefined;
  #timer: NodeJS.Timeout | undefined;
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
    clearTimeout(this.#timer);
    this.#child?.kill();
  }

  #launch(): ChildProcess {
    // Where UDP is blocked, its usual protocol tries for ever. It must not replace itself, either.
    const args = ['tunnel', '--url', this.#target, '--protocol', 'http2', '--no-autoupdate'];
    const child = spawn(this.#program, args, {
      stdio: ['ignore', 'ignore', 'pipe'],
      windowsHide: true,
    });
    let [address, said, announced] = ['', '', false];
    this.#child = child;
    this.#timer = setTimeout(() => this.#news.slow(said), SLOW_MS);
    createInterface(child.stderr).on('line', (line) => {
      said = line.trim() || said;
      address = ADDRESS.exec(line)?.[0] ?? address;
      if (announced || !address || !line.includes(CONNECTED)) return;
      announced = true;
      clearTimeout(this.#timer);
      // Only a link that lasts earns a quick restart.
      this.#timer = setTimeout(() => {
        this.#retryMs = FIRST_RETRY_MS;
      }, LONGEST_RETRY_MS);
      this.#news.up(`${address}/`);
    });
    child.on('spawn', () => endWithUs(child));
    child.on('error', ({ message }) => {
      said = message;
    });
    return child.on('close', () => this.#restart(said, announced));
  }

  #restart(said: string, wasUp: boolean): void {
    clearTimeout(this.#timer);
    if (this.#closed) return;
    if (wasUp) this.#news.down(said);
    else this.#news.slow(said);
    this.#timer = setTimeout(() => this.#launch(), this.#retryMs);
    this.#retryMs = Math.min(this.#retryMs * 2, LONGEST_RETRY_MS);
  }
}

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
