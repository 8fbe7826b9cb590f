// How each system unpacks a zip, protects a folder, runs a launcher and kills what that started.
import { type ChildProcess, execFileSync, spawn, spawnSync } from 'node:child_process';
import { mkdirSync } from 'node:fs';
import { join } from 'node:path';

/** Root may write to any folder, so it hands the download to "nobody". */
const USER = process.getuid?.() === 0 ? { uid: 65_534, gid: 65_534 } : {};
const EVERYONE = '*S-1-1-0';

export interface System {
  zip: string;
  launcher: string;
  node: string;
  /** A path as the download's programs see it. */
  inside(path: string): string;
  unzip(into: string): void;
  setWritable(folder: string, on: boolean): void;
  start(launcher: string, args: string[], options: object): ChildProcess;
  kill(child: ChildProcess): void;
  shutDown?(): void;
}

function unix(home: string): System {
  const zip = String(process.env.BEETLE_ZIP);
  const base = { HOME: home, PATH: join(home, 'no programs'), LANG: 'C.UTF-8' };
  return {
    zip,
    launcher: `Start Beetle Drive.${process.platform === 'darwin' ? 'command' : 'sh'}`,
    node: 'node',
    inside: (path) => path,
    unzip(cwd) {
      execFileSync('unzip', ['-q', this.zip], { cwd });
    },
    setWritable: (folder, on) => void execFileSync('chmod', ['-R', on ? 'u+w' : 'a-w', folder]),
    start: (launcher, args, { env, ...options }) =>
      spawn(launcher, args, { ...options, ...USER, detached: true, env: { ...base, ...env } }),
    kill: ({ pid }) => void process.kill(-pid, 'SIGKILL'),
  };
}

function windows(home: string): System {
  const { SystemRoot = '', BEETLE_ZIP: zip = '' } = process.env;
  const tools = join(SystemRoot, 'System32');
  const base = { SystemRoot, PATH: tools, USERPROFILE: home, APPDATA: home, LOCALAPPDATA: home };
  const denyWrites = ['/deny', `${EVERYONE}:(OI)(CI)(WD,AD)`];
  return {
    zip,
    launcher: 'Start Beetle Drive.cmd',
    node: 'node.exe',
    inside: (path) => path,
    unzip: (cwd) => void execFileSync(join(tools, 'tar.exe'), ['-xf', zip], { cwd }),
    setWritable: (folder, on) =>
      void execFileSync('icacls', [folder, ...(on ? ['/remove:d', EVERYONE] : denyWrites)]),
    start: (launcher, args, { env, ...options }) =>
      spawn(`"${launcher}" ${args.join(' ')}`, {
        ...options,
        shell: true,
        env: { ...base, ...env },
      }),
    kill: ({ pid }) => void spawnSync('taskkill', ['/pid', String(pid), '/t', '/f']),
  };
}

/** A new Windows 10, kept in `home`. Its server ends only its own programs. */
function wine(home: string): System {
  const base = {
    HOME: home,
    TMPDIR: home,
    PATH: '/usr/local/bin:/usr/bin:/bin',
    LANG: 'C.UTF-8',
    WINEPREFIX: join(home, 'windows'),
    WINEDEBUG: '-all',
    WINEDLLOVERRIDES: 'mscoree,mshtml=',
  };
  const quietly = { ...USER, cwd: home, env: base, stdio: 'ignore' } as const;
  execFileSync('wine', ['wineboot', '-i'], quietly);
  const version = ['HKCU\\Software\\Wine', '/v', 'Version', '/d', 'win10', '/f'];
  execFileSync('wine', ['reg', 'add', ...version], quietly);
  execFileSync('wineserver', ['-w'], quietly);
  const shutDown = () => {
    for (const flag of ['-k', '-w']) spawnSync('wineserver', [flag], quietly);
  };
  const inside = (path: string) => `Z:${path.replaceAll('/', '\\')}`;
  return {
    ...unix(home),
    zip: String(process.env.BEETLE_WINDOWS_ZIP),
    launcher: 'Start Beetle Drive.cmd',
    node: 'node.exe',
    inside,
    // cmd drops the quotes around a first word that has brackets, so another command goes first.
    start: (launcher, args, { env, ...options }) =>
      spawn('wine', ['cmd', '/c', 'cd', '.', '&', inside(launcher), ...args], {
        ...options,
        ...USER,
        env: { ...base, ...env },
      }),
    kill: shutDown,
    shutDown,
  };
}

/** The system for a project of the suite, with a user whose home is the new folder `home`. */
export function systemFor(project: string, home: string): System {
  mkdirSync(home);
  if (USER.uid) execFileSync('chown', [`${USER.uid}:${USER.gid}`, home]);
  if (project === 'wine') return wine(home);
  return process.platform === 'win32' ? windows(home) : unix(home);
}
