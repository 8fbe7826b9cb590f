import { delimiter } from 'node:path';
import { expect, it } from 'vitest';
import { scratch } from '../testing/scratch.js';
import { findProgram } from './find-program.js';

const EXECUTABLE = 0o755;

function machine() {
  const { path, write } = scratch();
  const env = { PATH: [path('missing'), path('one'), path('two')].join(delimiter) };
  const wanted = { setting: 'BROWSER', names: ['best', 'other'], places: [path('apps/usual')] };
  return {
    write,
    install: (name) => write(name, '', EXECUTABLE),
    find: (settings) => findProgram(wanted, { ...env, ...settings }),
  };
}

it('prefers the better name, then the earlier folder on PATH, then the usual places', () => {
  const { install, find } = machine();
  expect(find()).toBeUndefined();
  for (const name of ['apps/usual', 'one/other', 'two/best', 'one/best']) {
    const installed = install(name);
    expect(find()).toBe(installed);
  }
});

it('obeys the setting, as a path or a name, unless it is empty', () => {
  const { install, find } = machine();
  const [best, mine, named] = ['one/best', 'elsewhere/mine', 'two/named'].map(install);
  expect(find({ BROWSER: mine })).toBe(mine);
  expect(find({ BROWSER: 'named' })).toBe(named);
  expect(find({ BROWSER: '' })).toBe(best);
});

it('refuses a setting that names no program', () => {
  const { install, find } = machine();
  install('one/best');
  expect(() => find({ BROWSER: 'typo' })).toThrow('BROWSER is "typo", which is not a program.');
});

it('passes over a folder with the right name', () => {
  const { write, find } = machine();
  write('one/best/readme');
  expect(find()).toBeUndefined();
});

it("tries Windows' file endings", () => {
  const { install, find } = machine();
  const program = install('two/best.exe');
  expect(find({ PATHEXT: '.COM;.EXE' })).toBe(program);
});
