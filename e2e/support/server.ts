import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';

const ROOT = fileURLToPath(new URL('../../', import.meta.url));

/** The built program under test. */
export const PROGRAM = resolve(ROOT, process.env.BEETLE_PROGRAM ?? 'dist/beetle.js');

/** Node reads any extra certificates each time it starts, and no test has it fetch over https. */
export const PROGRAM_ENV = { ...process.env, NODE_EXTRA_CA_CERTS: undefined };

export const scratchFolder = () => mkdtempSync(join(tmpdir(), 'beetle-test-'));

/** Runs the real `beetle serve` on a free loopback port, with a data folder of its own. */
export async function startBeetle({
  flags = [] as string[],
  env = {},
  data = scratchFolder(),
  command = [process.execPath, PROGRAM],
} = {}) {
  let output = '';
  const launch = async (port: number) => {
    const where = ['--host', '127.0.0.1', '--port', String(port), '--data', data];
    const child = spawn(command[0], [...command.slice(1), 'serve', ...where, ...flags], {
      env: { ...PROGRAM_ENV, ...env },
    });
    const from = output.length;
    const ready = new Promise<number>((listening, failed) => {
      const collect = (chunk: Buffer) => {
        output += chunk;
        const found = /127\.0\.0\.1:(\d+)\//.exec(output.slice(from));
        if (found) listening(Number(found[1]));
      };
      child.stdout.on('data', collect);
      child.stderr.on('data', collect);
      child.once('close', () => failed(new Error(`The server ended early:\n${output}`)));
    });
    return { child, port: await ready };
  };

  let { child, port } = await launch(0);
  const isRunning = () => child.exitCode === null && child.signalCode === null;
  /** Ends the process, by default with no chance to tidy up. Resolves to its exit code. */
  const kill = async (signal: NodeJS.Signals = 'SIGKILL') => {
    if (isRunning()) {
      child.kill(signal);
      await once(child, 'exit');
    }
    return child.exitCode;
  };
  return {
    base: `http://127.0.0.1:${port}/`,
    port,
    data,
    pid: () => child.pid,
    output: () => output,
    isRunning,
    kill,
    /** Kills the process if it is running, and starts another on the same port and data. */
    async restart(meanwhile?: () => Promise<unknown>) {
      await kill();
      await meanwhile?.();
      ({ child } = await launch(port));
    },
    async stop() {
      await kill();
      rmSync(data, { recursive: true, force: true });
    },
  };
}
