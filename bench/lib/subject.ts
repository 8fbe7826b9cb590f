import { type ChildProcess, spawn } from 'node:child_process';
import { on, once } from 'node:events';
import { mkdirSync, mkdtempSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { CACHE } from '../../scripts/lib/workspace.js';
import { PROGRAM } from './program.ts';

/** Lets any Node program report on itself, and ends it if the benchmark dies. */
const PROBE = `data:text/javascript,
  import { readFileSync } from 'node:fs';
  import { monitorEventLoopDelay } from 'node:perf_hooks';
  const delays = monitorEventLoopDelay({ resolution: 1 });
  process.on('message', (message) => {
    const { user, system } = process.cpuUsage();
    const stallMs = delays.max / 1e6;
    const busyMs = performance.eventLoopUtilization().active;
    let loopMicros = -1;
    if (process.platform === 'linux') {
      loopMicros = parseInt(readFileSync('/proc/thread-self/schedstat', 'utf8')) / 1000;
    }
    const rss = process.memoryUsage.rss();
    process.send({ cpuMicros: user + system, loopMicros, busyMs, rss, stallMs });
    delays.reset();
    if (message === 'watch') delays.enable();
    else delays.disable();
  });
  process.on('disconnect', () => process.exit())`;

interface Usage {
  readonly cpuMicros: number;
  /** The share of that which the event loop's thread took. Only Linux says: elsewhere it is -1. */
  readonly loopMicros: number;
  /** How long the event loop has been doing anything but wait for events. */
  readonly busyMs: number;
  readonly rss: number;
  /** The longest that the event loop was held since a call with `watch`, which itself costs CPU. */
  readonly stallMs: number;
}

/** A server under measurement, in a process of its own. */
export class Subject {
  readonly base: string;
  readonly #child: ChildProcess;

  private constructor(child: ChildProcess, base: string) {
    this.#child = child;
    this.base = base;
  }

  /** Runs Node with these arguments, and waits for it to print its loopback address. */
  static start(args: readonly string[]): Promise<Subject> {
    const child = spawn(process.execPath, ['--import', PROBE, ...args], {
      stdio: ['ignore', 'pipe', 'inherit', 'ipc'],
    });
    return new Promise((resolve, reject) => {
      child.once('exit', () => reject(new Error(`${args[0]} ended before it was ready.`)));
      child.stdout?.on('data', (chunk: Buffer) => {
        const [base] = /http:\/\/127\.0\.0\.1:\d+\//.exec(String(chunk)) ?? [];
        if (base) resolve(new Subject(child, base));
      });
    });
  }

  /** Colyseus sends messages of its own to a parent process, which are passed over. */
  async usage(request: 'usage' | 'watch' = 'usage'): Promise<Usage> {
    this.#child.send(request);
    for await (const [message] of on(this.#child, 'message')) {
      if (message.cpuMicros !== undefined) return message;
    }
    throw new Error('The server stopped reporting.');
  }

  async stop(): Promise<void> {
    this.#child.kill('SIGKILL');
    await once(this.#child, 'exit');
  }
}

/** Limits are lifted because all the load comes from one address. */
export const startBeetle = (
  data: string,
  flags: readonly string[] = [],
  nodeFlags: readonly string[] = [],
  program = PROGRAM,
): Promise<Subject> =>
  Subject.start([
    ...nodeFlags,
    program,
    'serve',
    '--host',
    '127.0.0.1',
    '--port',
    '0',
    '--data',
    data,
    '--no-rate-limit',
    ...flags,
  ]);

/** In the checkout, since the system's temporary folder may be in memory, where a sync costs nothing. */
export async function withDataFolder<Result>(
  use: (folder: string) => Promise<Result>,
): Promise<Result> {
  mkdirSync(CACHE, { recursive: true });
  const folder = mkdtempSync(join(CACHE, 'bench-data-'));
  try {
    return await use(folder);
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
}
