import { execFile } from 'node:child_process';
import { cpSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { basename, join, relative } from 'node:path';
import { pathToFileURL } from 'node:url';
import { promisify } from 'node:util';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { tool } from '../scripts/lib/child.js';
import { setupEnvironment } from '../scripts/lib/environment.js';
import { filesUnder } from '../scripts/lib/files.js';
import { npmProgram } from '../scripts/lib/install.js';
import { manifest, ROOT, TOOLING } from '../scripts/lib/workspace.js';
import { arrive, eventsIn, is, open, play, transcriptOf } from './promises/stock-client.ts';
import { running } from './support/running.ts';
import { scratchFolder } from './support/server.ts';

/** An install from git fetches the tools and builds. This only bounds a hang. */
const INSTALL_MS = 600_000;
const GUIDE = readFileSync(join(ROOT, 'docs', 'installing.md'), 'utf8');
const UNTRACKED = ['.git', '.cache', 'dist', 'node_modules', 'test-results'];
const EXAMPLE = `import { type SimulatedGame, simulate } from 'beetle-drive';
  const game: SimulatedGame = simulate({ seed: 999 });
  // @ts-expect-error
  game.turns.length;
  console.log(game.turns);`;

const scratch = scratchFolder();
afterAll(() => rmSync(scratch, { recursive: true, force: true }));

async function run([program, ...args], cwd, input = '') {
  // The default of npm 12, which npm 11.9 and later also obey.
  const env = { ...setupEnvironment(process.env), npm_config_allow_git: 'none' };
  const started = promisify(execFile)(program, args, { cwd, env });
  started.child.stdin.on('error', () => {}).end(input);
  return (await started).stdout;
}

const npm = (args, cwd) =>
  run([...npmProgram('npm'), ...args, '--no-audit', '--no-fund', '--prefer-offline'], cwd);

async function tarball() {
  await npm(['pack', '--pack-destination', scratch], ROOT);
  return join(scratch, `beetle-drive-${manifest.version}.tgz`);
}

/** A new repository of the checkout as it stands, so that uncommitted work is tested too. */
async function gitUrl(name) {
  const folder = join(scratch, `${name}.git`);
  cpSync(ROOT, folder, { recursive: true, filter: (path) => !UNTRACKED.includes(basename(path)) });
  const settings = ['user.name=Test', 'user.email=test@example.org', 'commit.gpgsign=false'];
  const git = ['git', ...settings.flatMap((setting) => ['-c', setting])];
  const unpacked = ['config core.compression 0', 'config pack.window 0'];
  for (const args of ['init', ...unpacked, 'add .', 'commit -qm Test']) {
    await run([...git, ...args.split(' ')], folder);
  }
  return `git+${pathToFileURL(folder)}`;
}

/** The flags of the guide's own command for this kind of source. */
function flagsFor(source, purpose = 'project') {
  const kind = source.startsWith('git+') ? 'git+file' : '.tgz';
  const row = GUIDE.split('\n').find((line) => line.includes(purpose) && line.includes(kind));
  return row.match(/--\S+/g) ?? [];
}

/** Each resolves with the installed program, and a folder from which the library can be imported. */
async function installLocally(project, source) {
  writeFileSync(join(project, 'package.json'), '{}');
  await npm(['install', ...flagsFor(source), source], project);
  return { program: join(project, 'node_modules', '.bin', 'beetle'), cwd: project };
}

async function installGlobally(prefix, source) {
  const flags = flagsFor(source, 'everywhere');
  await npm(['install', ...flags, '--prefix', prefix, source], prefix);
  return { program: join(prefix, 'bin', 'beetle'), cwd: join(prefix, 'lib') };
}

describe.each([
  ['tarball', installLocally, tarball],
  ['git', installLocally, gitUrl],
  ['global-git', installGlobally, gitUrl],
])('installed by the %s route', (route, install, sourceFor) => {
  let program: string;
  let cwd: string;
  beforeAll(async () => {
    mkdirSync(join(scratch, route));
    ({ program, cwd } = await install(join(scratch, route), await sourceFor(route)));
  }, INSTALL_MS);

  test('it serves its pages and a game, which verifies and backs up', async () => {
    const { base, data } = await running({ command: [program], flags: ['--no-rate-limit'] });
    const [script] = /assets\/[^"]+\.js/.exec(await (await fetch(base)).text());
    expect((await fetch(base + script)).headers.get('content-type')).toContain('javascript');
    const room = await open(base, { kind: 'table', seed: 0 });
    await arrive(room, 'Ann', 'Bob', 'Cy', 'Di');
    await room.clients[0].must({ type: 'start' });
    await play(room);
    const events = eventsIn((await transcriptOf(base, room.code)).commits);
    expect(events.find(is('won'))).toMatchObject({ seat: 3, turns: 26 });
    const verdict = await run([program, 'verify', '--json', `${base}r/${room.code}`], cwd);
    expect(JSON.parse(verdict)).toMatchObject({ fair: true, complete: true });
    expect(await run([program, 'backup', '--data', data, 'copy.db'], cwd)).toContain('1 room');
  });

  test('its console commands run', async () => {
    const beetle = (args, input) => run([program, ...args.split(' ')], cwd, input);
    expect(await beetle('--version')).toBe(`${manifest.version}\n`);
    expect(await beetle('simulate --seed 42 --players 4')).toContain('31 turns');
    expect(await beetle('odds --players 2')).toContain('0.511567');
    expect(await beetle('dice --seed 22740251', 'T\nS\nE\n')).toMatch(/\b21\b/);
  });

  test('its library type-checks and runs', async () => {
    writeFileSync(join(cwd, 'example.mts'), EXAMPLE);
    const tsc = tool(TOOLING, 'typescript', 'tsc');
    expect(await run([...tsc, '--strict', '--module', 'nodenext', 'example.mts'], cwd)).toBe('');
    expect(await run([process.execPath, 'example.mjs'], cwd)).toBe('33\n');
  });

  test('it holds only what runs, with its licence and those of what it bundles', () => {
    const folder = join(cwd, 'node_modules', 'beetle-drive');
    const top = readdirSync(folder).filter((name) => name !== 'node_modules');
    expect(top.sort()).toEqual(['LICENSE', 'README.md', 'dist', 'package.json']);
    const files = filesUnder(join(folder, 'dist')).map((file) => relative(folder, file));
    expect(files.filter((file) => /test|\.map$|(?<!\.d)\.tsx?$/.test(file))).toEqual([]);
    const notices = readFileSync(join(folder, 'dist', 'THIRD-PARTY-NOTICES.txt'), 'utf8');
    for (const name of ['express', 'socket.io', 'commander', 'preact', 'seedrandom']) {
      expect(notices).toMatch(new RegExp(`^${name} \\d.*\\(MIT\\)\\n[^]{0,600}Permission is`, 'm'));
    }
  });
});
