import { expect, test } from 'vitest';
import { faultsIn, moduleOf } from './messages.js';
import { unusedMessages } from './unused-messages.js';

const CATALOGUE = {
  menu: { on: 'On', once: 'Once', ask: { yes: 'Yes', no: 'No' }, why: { best: 'Best' } },
  home: { host: 'Host' },
};

test('a message is used by its own name or its group’s, under the name that it was imported by', () => {
  const source = `import { menu as words } from '../i18n/compiled/menu.ts';
    show(words.on.length, words.ask.yes, words.why[reason], home.host, menu.once);`;
  expect(unusedMessages(CATALOGUE, [source])).toEqual(['menu.once', 'menu.ask.no', 'home.host']);
});

test('a message’s values are typed by how it uses them', () => {
  const code = moduleOf('menu', { found: '{name}: {count, plural, other {# of {count}}}' });
  expect(code).toContain('Message<{ name: icu.Phrase; count: number }>');
});

test.each([
  ['{name', /Unexpected message end/],
  ['{count, plural, one {One}}', /other/],
  ['{when, date}', /only format/],
  ['{count, plural, two {Two} other {More}}', /two is not valid in this locale/],
])('%s is refused with its path and the cause', (text, cause) => {
  const catalogue = { menu: { ask: { title: text } } };
  const [fault] = faultsIn(catalogue, catalogue, 'en');
  expect(fault).toContain('menu.ask.title cannot be read.');
  expect(fault).toMatch(cause);
});

const ENGLISH = {
  wins: '{name} wins',
  left: '{count, number} left',
  by: '{who, select, host {Host} other {Player}}',
};

test.each([
  [{ left: '{count, plural, one {#} few {# dwa} other {#}}' }, []],
  [{ wins: undefined }, [/wins is missing/]],
  [{ wins: '' }, [/wins is missing/]],
  [{ loses: 'Przegrywa' }, [/loses is not in en.json/]],
  [{ wins: 'Wygrywa {imie}' }, [/wins .* lacks {name}/, /wins .* has {imie}/]],
  [{ wins: "Wygrywa '{name}'" }, [/wins .* lacks {name}/]],
  [{ wins: '{name, plural, other {#}}' }, [/{name} is no number/]],
  [{ by: '{who, select, gospodarz {A} other {B}}' }, [/should be: host, other/]],
  [{ by: '{who}' }, [/should be: host, other/]],
])('a translation with %j has the faults %s', (change, faults) => {
  expect(faultsIn({ ...ENGLISH, ...change }, ENGLISH, 'pl')).toEqual(
    faults.map((fault) => expect.stringMatching(fault)),
  );
});
