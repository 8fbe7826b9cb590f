import { expect, test } from 'vitest';
import { digestOf } from '../fairness/hash.ts';
import { narrowed } from '../kinds/drive/narrow.ts';
import { TestDrive } from '../testing/drive.ts';
import { auditOwnTables, facesShown } from './own-tables.ts';

const drive = new TestDrive({ headStart: true }).seat(8);
const { commitment } = drive.state;
drive.start().playOut().start().playOut();
const view = narrowed(drive.state, [1]);
const own = view.game.tables.find(({ unseen }) => !unseen);
const shown = facesShown(view, drive.commits.at(-1).events);
const evidence = { commitment, committedGame: 1, nonces: ['nonce-1'], shown };

function faultWith(change, player = {}) {
  const players = [{ ...own.players[0], ...player }, ...own.players.slice(1)];
  const game = { ...view.game, tables: [{ ...own, players }] };
  return auditOwnTables(view, game, { ...evidence, ...change }).fault?.code;
}

test('an honest table passes, and every one of its rolls is counted', () => {
  const { tally } = auditOwnTables(view, view.game, evidence);
  const seats = own.players.map(({ seat }) => seat);
  const events = drive.events.slice(drive.events.findLastIndex(({ type }) => type === 'started'));
  const rolls = events.filter(({ type, seat }) => type === 'rolled' && seats.includes(seat));
  const faces = [1, 2, 3, 4, 5, 6].map((face) => rolls.filter((roll) => roll.face === face).length);
  expect(tally).toEqual({ game: 2, rolls: rolls.length, faces, checked: true });
  expect(faultWith({ committedGame: undefined })).toBeUndefined();
});

test('it finds a secret that was not promised, or is from further along the chain', () => {
  expect(faultWith({ commitment: digestOf('another') })).toBe('secret');
  expect(faultWith({ committedGame: 2 })).toBe('secret');
});

test('it finds a lost nonce, a wrong face, a made-up roll-off and a part that was never rolled', () => {
  const turned = (each) => ({ ...each, face: (each.face % 6) + 1 });
  const rollOffs = [1, 2].map((face) => ({ purpose: 'roll-off', seat: 1, n: 0, face }));
  expect([
    faultWith({ nonces: ['lost'] }),
    faultWith({ shown: [turned(shown[0])] }),
    faultWith({ shown: rollOffs }),
    faultWith({}, { parts: { ...own.players[0].parts, tail: 1 } }),
  ]).toEqual(['nonce', 'face', 'face', 'rules']);
});
