import { hostRoom, serviceAt } from '@beetle/client/testing';
import { startedGame, wireTo } from '@beetle/client/testing/games';
import { LocalServer } from '@beetle/client/testing/local';
import { applyCommit, audit } from '@beetle/engine';
import { expect, test } from 'vitest';

const FORMS = [{}, { game: 1 }, { game: 2 }, { after: 1 }, { from: 2 }, { until: 3, brief: true }];

const transcriptAt = async ({ base, room }, query?) =>
  (await serviceAt(base).transcript(room, query)).value;

const namesIn = (transcript) =>
  [...JSON.stringify(transcript).matchAll(/"name":"(.*?)"/g)].map(([, name]) => name);

async function order(wire, ...commands) {
  for (const command of commands) expect(await wire.ask(command)).not.toMatchObject({ ok: false });
}

const rename = (seat, name) => ({ type: 'rename', seat, name });
const REMOVE = { type: 'remove', seat: 2 };
const HAND_BACK = { type: 'hand-back', seat: 1, to: 2 };
const RESTORE = { type: 'restore', seat: 2 };

const CASES = [
  ['a change of name', [rename(2, 'Rude'), rename(2, 'Rob')], ['Ann', 'Rob']],
  ['a change after leaving', [{ type: 'leave', seat: 2 }, rename(2, 'Rob')], ['Ann', 'Rob']],
  ['a removal', [rename(2, 'Rude'), REMOVE], ['Ann', '']],
  ['a hand-back', [HAND_BACK], ['Ann', '']],
  ['an undo', [REMOVE, RESTORE], ['Ann', 'Bob']],
  ['an undo and a change', [HAND_BACK, RESTORE, rename(2, 'Rob')], ['Ann', 'Rob']],
  ['an undo and a removal', [REMOVE, RESTORE, REMOVE], ['Ann', '']],
];

test.each(['table', 'drive'].flatMap((kind) => CASES.map((each) => [kind, ...each])))(
  'a %s’s transcripts hold only today’s names after %s, and verify',
  async (kind, _, commands, names) => {
    const { address, host } = await startedGame(new LocalServer(), { kind });
    await order(host, { type: 'end' }, { type: 'start' }, { type: 'end' }, ...commands);
    for (const query of FORMS) {
      expect(new Set(namesIn(await transcriptAt(address, query)))).toEqual(new Set(names));
    }
    for (const query of [{}, { from: 2 }]) {
      const { commits, base } = await transcriptAt(address, query);
      expect(audit(commits, undefined, base).fault).toBeNull();
    }
    const { commits } = await transcriptAt(address);
    expect(commits.reduce(applyCommit, null)).toEqual(
      await address.base.rooms.stateOf(address.room),
    );
  },
);

test('a seat that has lapsed leaves no name', async () => {
  const address = await hostRoom(new LocalServer({ rateLimit: false }), { kind: 'dice' });
  const host = await wireTo(address);
  for (let seat = 1; seat <= 101; seat++) {
    await order(host, { type: 'join', name: `Guest ${seat}` }, { type: 'leave', seat });
  }
  expect(namesIn(await transcriptAt(address)).slice(0, 2)).toEqual(['', 'Guest 2']);
});

test('what a device saw live agrees with a renamed log, but not with a rewritten one', async () => {
  const { address, host, ann } = await startedGame(new LocalServer());
  await order(ann, { type: 'roll', seat: 1, game: 1, n: 0 });
  await order(host, { type: 'end' });
  const seen = (await transcriptAt(address)).commits;
  await order(host, rename(1, 'Annie'), REMOVE);
  const { commits } = await transcriptAt(address);
  const showing = { seq: seen.length, state: seen.reduce(applyCommit, null) };
  const evidence = { commitment: seen[0].events[0].commitment, nonces: [], commits: seen, showing };
  expect(audit(commits, evidence).fault).toBeNull();
  const [rolled] = seen[4].events;
  seen[4].events = [{ ...rolled, face: (rolled.face % 6) + 1 }];
  expect(audit(commits, evidence).fault).toMatchObject({ code: 'rewritten', seq: 5 });
  seen[1].events = [{ ...seen[1].events[0], nonce: 'another' }];
  expect(audit(commits, evidence).fault).toMatchObject({ code: 'rewritten', seq: 2 });
});

const team = (seats, name) => ({ type: 'set-team', seats, team: name });

test.each([
  ['renamed', [team([2], 'Lee')], ['Lee']],
  ['merged into another', [team([1], 'Lee'), team([2], 'Lee')], ['Lee']],
  ['dissolved', [team([2], null)], []],
  ['left with nobody by a removal', [REMOVE], []],
  ['restored', [REMOVE, RESTORE], ['Rude']],
])('transcripts hold only today’s name of a team that was %s', async (_, commands, names) => {
  const { address, host } = await startedGame(new LocalServer(), {
    kind: 'drive',
    teamSeating: 'together',
  });
  await order(
    host,
    team([2], 'Rude'),
    { type: 'end' },
    { type: 'start' },
    { type: 'end' },
    ...commands,
  );
  const all = await Promise.all(FORMS.map((query) => transcriptAt(address, query)));
  expect(
    new Set(
      JSON.stringify(all)
        .match(/"(Rude|Lee)"/g)
        ?.map((name) => JSON.parse(name)),
    ),
  ).toEqual(new Set(names));
  for (const { commits, base } of [all[0], all[4]])
    expect(audit(commits, undefined, base).fault).toBeNull();
});
