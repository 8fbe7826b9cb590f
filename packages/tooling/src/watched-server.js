import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { join } from 'node:path';
import { context } from 'esbuild';
import { programOptions, writeProgram } from './program.js';

/** The real server, rebuilt and restarted whenever its source changes. */
export class WatchedServer {
  #folder;
  #args;
  /** @type {import('esbuild').BuildContext | undefined} */
  #builder;
  /** @type {import('node:child_process').ChildProcess | undefined} */
  #child;

  /**
   * @param {string} folder where to build it
   * @param {string[]} args flags for `beetle serve`
   */
  constructor(folder, args) {
    this.#folder = folder;
    this.#args = args;
  }

  async watch() {
    /** @type {import('esbuild').Plugin} */
    const restart = {
      name: 'restart',
      setup: (build) => build.onEnd((result) => this.#replace(result)),
    };
    this.#builder = await context({ ...programOptions(this.#folder), plugins: [restart] });
    await this.#builder.watch();
  }

  async close() {
    await this.#builder?.dispose();
    await this.#stop();
  }

  /** @param {import('esbuild').BuildResult} result */
  async #replace({ errors, outputFiles = [] }) {
    // esbuild has printed the errors, and the last good server keeps running.
    if (errors.length > 0) return;
    await this.#stop();
    writeProgram(this.#folder, outputFiles);
    this.#start();
  }

  #start() {
    const args = [join(this.#folder, 'beetle.js'), 'serve', ...this.#args];
    // Its stdout would advertise the private port, which is not the one to open.
    const child = spawn(process.execPath, args, { stdio: ['ignore', 'ignore', 'inherit'] });
    child.once('exit', (code) => {
      this.#child = undefined;
      if (code && !child.killed) console.error('The server stopped. Save a change to restart it.');
    });
    this.#child = child;
    console.log('Server built, starting it.');
  }

  /** Waits for the exit, which frees the port and the data folder. */
  async #stop() {
    if (!this.#child) return;
    const exited = once(this.#child, 'exit');
    this.#child.kill();
    await exited;
  }
}
