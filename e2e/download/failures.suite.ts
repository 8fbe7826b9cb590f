import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { copyFileSync, mkdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from './fixtures.ts';

const MISTAKE = ['--port', 'nonsense'];

/** Opened from a zip, the launcher is unpacked alone. */
function alone({ home, launcher }, folder: string) {
  const temporary = join(home, 'Temp1_beetle (1).zip');
  mkdirSync(temporary, { recursive: true });
  copyFileSync(join(folder, launcher), join(temporary, launcher));
  return temporary;
}

function expectPause({ launcher }, text: string) {
  // The others wait only at a terminal.
  if (launcher.endsWith('.cmd')) expect(text).toMatch(/Press any key/i);
}

test('from inside the zip, it says to extract it', async ({ computer, folder, start }) => {
  const window = start(alone(computer, folder), []);
  expect(await window.ended).toBe(1);
  expect(window.text()).toContain('Extract the whole zip first');
  expectPause(computer, window.text());
});

test('a failure is shown, with what to do', async ({ computer, folder, start }) => {
  const window = start(folder, MISTAKE);
  expect(await window.ended).toBe(2);
  expect(window.text()).toMatch(/nonsense[\s\S]*Follow any advice above/);
  expectPause(computer, window.text());
});

test('a terminal stays open until Enter is pressed @linux', async ({ computer, folder }) => {
  const env = { ...process.env, DISPLAY: '', LAUNCHER: join(folder, computer.launcher) };
  const command = '"$LAUNCHER" --port nonsense; echo closed';
  const terminal = spawn('script', ['--quiet', '--command', command, '/dev/null'], { env });
  let screen = '';
  terminal.stdout.on('data', (chunk) => {
    screen += chunk;
  });
  await expect.poll(() => screen).toContain('Press Enter');
  terminal.stdin.write('typed\n');
  await once(terminal, 'close');
  expect(screen).toMatch(/Press Enter.*typed\s+closed/);
});

test('with no terminal, a failure is shown in a dialog @linux', async ({
  computer,
  folder,
  start,
}) => {
  const tools = join(computer.home, 'desktop');
  mkdirSync(tools);
  const zenity = '#!/bin/sh\necho "$@" > "$HOME/dialog"\n';
  writeFileSync(join(tools, 'zenity'), zenity, { mode: 0o755 });
  await start(folder, MISTAKE, { DISPLAY: ':made-up', PATH: `${tools}:/usr/bin:/bin` }).ended;
  const dialog = readFileSync(join(computer.home, 'dialog'), 'utf8');
  expect(dialog).toMatch(/nonsense[\s\S]*Follow any advice above/);
});

test('a shortcut starts the game, and a closed window stops it @linux', async ({
  computer,
  folder,
  start,
}) => {
  symlinkSync(join(folder, computer.launcher), join(computer.home, computer.launcher));
  const env = { PATH: '/usr/bin:/bin', BROWSER: join(folder, 'program', 'node') };
  const window = start(computer.home, ['--port', '0'], env);
  const link = await window.opened();
  window.child.kill('SIGHUP');
  expect(await window.ended).toBe(0);
  await expect(fetch(link)).rejects.toThrow();
});
