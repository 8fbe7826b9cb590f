import { once } from 'node:events';
import {
  chmodSync,
  closeSync,
  mkdirSync,
  openSync,
  readFileSync,
  rmSync,
  writeFileSync,
} from 'node:fs';
import { join } from 'node:path';
import { test as base, expect } from '@playwright/test';
import { openDevice } from '../support/devices.ts';
import { scratchFolder } from '../support/server.ts';
import { systemFor } from './systems.ts';

export { expect };

/** The download's own Node stands in for a browser, as no script runs on every system. */
const BROWSER = `
  const link = /(\\d+)[\\\\/](control#key=.*)/.exec(process.argv[1]);
  if (link) {
    require('node:fs').writeFileSync(process.env.OPENED, 'http://127.0.0.1:' + link[1] + '/' + link[2]);
    process.exit();
  }`;

/** A computer with nothing installed, on which a zip can be unpacked and double-clicked. */
function openComputer(project: string) {
  const root = scratchFolder();
  chmodSync(root, 0o755);
  const home = join(root, 'home');
  const system = systemFor(project, home);
  const unpacked: string[] = [];
  let starts = 0;
  writeFileSync(join(home, 'browser.cjs'), BROWSER);

  /** Returns the "Beetle Drive" folder, which nobody may write to. */
  function unpack(name: string) {
    const parent = join(root, name);
    mkdirSync(parent);
    system.unzip(parent);
    system.setWritable(parent, false);
    unpacked.push(parent);
    return join(parent, 'Beetle Drive');
  }

  /** Wine cannot use a pipe, so the window is a file. */
  function start(folder: string, args: string[], more = {}) {
    const [log, opened] = ['window', 'opened'].map((name) => join(home, `${name}-${starts++}`));
    writeFileSync(opened, '');
    chmodSync(opened, 0o666);
    const stdio = [openSync(opened, 'r'), openSync(log, 'a'), openSync(log, 'a')];
    const env = {
      BROWSER: system.inside(join(folder, 'program', system.node)),
      NODE_OPTIONS: '--require ./browser.cjs',
      OPENED: system.inside(opened),
      ...more,
    };
    const launcher = join(folder, system.launcher);
    const child = system.start(launcher, ['--host', '127.0.0.1', ...args], {
      cwd: home,
      stdio,
      env,
    });
    for (const descriptor of stdio) closeSync(descriptor);
    return windowOf(child, system, log, opened);
  }

  function close() {
    system.shutDown?.();
    for (const folder of unpacked) system.setWritable(folder, true);
    rmSync(root, { recursive: true, force: true, maxRetries: 10 });
  }
  return { ...system, home, unpack, start, close };
}

function windowOf(child, system, log: string, opened: string) {
  const ended = once(child, 'exit').then(([code]) => code);
  const text = () => readFileSync(log, 'utf8');
  const link = () => readFileSync(opened, 'utf8');
  return {
    child,
    ended,
    text,
    /** Resolves to the address that the browser was sent to. */
    async opened() {
      await expect.poll(() => link() || text()).toMatch(/^http/);
      return new URL(link());
    },
    async kill() {
      if (child.exitCode === null && child.signalCode === null) system.kill(child);
      await ended;
    },
  };
}

export const test = base.extend({
  computer: [
    // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from its pattern.
    async ({}, use, { project }) => {
      const computer = openComputer(project.name);
      await use(computer);
      computer.close();
    },
    { scope: 'worker' },
  ],
  folder: [({ computer }, use) => use(computer.unpack('Siân’s gêmau (1)')), { scope: 'worker' }],
  /** Runs the launcher in a folder. Whatever is still running when the test ends is killed. */
  start: async ({ computer }, use) => {
    const windows = [];
    await use((...args) => windows[windows.push(computer.start(...args)) - 1]);
    for (const window of windows) await window.kill();
  },
  device: async ({ browser }, use) => {
    const faults: string[] = [];
    await use((options = {}) => openDevice(browser, faults, options));
    await Promise.all(browser.contexts().map((context) => context.close()));
    expect(faults).toEqual([]);
  },
});
