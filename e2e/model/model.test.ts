// Long random evenings of every command, held against a model of who should have what.
import { GlibcRandom, MAX_SEATS } from '@beetle/engine';
import { COMMAND_TYPES } from '@beetle/protocol';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { AFTER_EVERY_COMMIT, AT_EVERY_COMMAND } from './checks.ts';
import { theDiceAreFoundFair } from './fairness.ts';
import { Model } from './model.ts';
import { movesIn, roundOfRolls } from './moves.ts';
import { groupsShareATable } from './people.ts';
import { nobodyIsPartedFromTheirFamily, sitsByFamily } from './teams.ts';
import { World } from './world.ts';

const EVENINGS = Number(process.env.BEETLE_TEST_EVENINGS ?? 4);
const STEPS = 150;

const ROOMS = {
  table: { kind: 'table', rules: 'quick' },
  drive: { kind: 'drive', rules: 'quick', games: 99, drawing: true },
  dice: { kind: 'dice' },
};

const ONLY_FOR = {
  table: [
    'start',
    'roll',
    'roll-for',
    'auto-roll',
    'add-computers',
    'pause',
    'end',
    'draw',
    'name-drawing',
    'at-pad',
    'vote',
    'hide-drawing',
  ],
  drive:
    'set-team split-team move keep-together add-paper set-paper take-name call correct-call score dismiss-scorer skip-scores give-award show-award'.split(
      ' ',
    ),
  dice: 'throw hold reveal pass write undo-write name-row clear-pad swap-pad shake lift'.split(' '),
};

const NOT_IN_A_DRIVE = ['ready', 'finish-drawing', 'advance'];

/** The commands that a kind of room takes. A drive takes most of those that a table does. */
const commandsFor = (kind) =>
  COMMAND_TYPES.filter((type) => {
    if (type === 'set-seed') return kind !== 'drive';
    if (NOT_IN_A_DRIVE.includes(type)) return kind === 'table';
    const owner = Object.keys(ONLY_FOR).find((each) => ONLY_FOR[each].includes(type)) ?? kind;
    return owner === kind || (owner === 'table' && kind === 'drive');
  });

/** Plays one evening, and adds to `seen` the commands and events that it had. */
function evening(options, seed, seen) {
  const numbers = new GlibcRandom(seed);
  const random = (limit) => Math.floor((numbers.next() / 2 ** 31) * limit);
  const world = new World(options, `root ${seed}`);
  const model = new Model(MAX_SEATS[options.kind]);
  const offers = new Map();
  const moves = Object.values(movesIn(world, model, random, offers));
  const weighted = moves.flatMap(([weight, move]) => Array(weight).fill(move));

  function send(batch) {
    world.send(batch, (step) => {
      const { actor, command, events } = step;
      for (const check of AT_EVERY_COMMAND) if (check(step, model)) seen.add(check.name);
      model.accept(actor, command, events, offers);
      for (const { type } of [command, ...events]) seen.add(type);
      if (events.some(({ beetle }) => beetle)) seen.add(`${command.type} of a beetle`);
      const tables = ['start', 'move'].includes(command.type) && events.at(-1).tables;
      const check = sitsByFamily(model) ? nobodyIsPartedFromTheirFamily : groupsShareATable;
      if (tables && check(tables, model) > 0) seen.add(check.name);
    });
    for (const check of AFTER_EVERY_COMMIT) check(world, model);
  }

  // The first throw comes too soon for chance to put a seed before it.
  if (options.kind === 'dice') {
    send([[world.host, { type: 'set-seed', seed: random(4) === 0 ? seed : null }]]);
  }
  for (let step = 0; step < STEPS; step++) {
    world.now += [100, 4000, 11_000][random(3)];
    world.hostAbsent = random(3) === 0;
    send(Array.from({ length: 1 + random(3) }, () => weighted[random(weighted.length)]()).flat());
    for (let round = random(12) === 0 ? 15 : random(3); round > 0; round--) {
      world.now += 4000;
      send(roundOfRolls(world, model));
    }
    if (random(10) === 0) world.devices[random(world.devices.length)].reload(world);
    if (random(50) === 0) world.restart();
  }

  const { host } = world;
  for (const { seat } of model.removals.toReversed()) send([[host, { type: 'restore', seat }]]);
  expect(model.removals).toEqual([]);
  // A dice table has nothing to check until somebody has thrown.
  if (options.kind === 'dice') {
    send([[host, { type: 'join', name: 'Last' }]]);
    const [seat] = model.seats('seated');
    send([[model.people.get(seat).device, { type: 'shake', seat, count: 2 }]]);
    send([[host, { type: 'lift' }]]);
  }
  send(['end', 'reveal'].map((type) => [host, { type }]));
  theDiceAreFoundFair(world, options.kind === 'dice' ? world.state.round - 1 : model.game);
}

test.each(Object.keys(ROOMS))('whatever happens in a room (%s), everyone has their due', (kind) => {
  const seen = new Set();
  const seeds = fc.noShrink(fc.noBias(fc.nat()));
  const play = kind === 'dice' ? [] : ['won', 'hand-back of a beetle', 'restore of a beetle'];
  const wanted = [
    ...commandsFor(kind),
    ...play,
    ...(kind === 'drive' ? ['totalled'] : []),
    ...(kind === 'drive'
      ? [groupsShareATable, nobodyIsPartedFromTheirFamily, ...AT_EVERY_COMMAND].map(
          ({ name }) => name,
        )
      : []),
  ];
  const unseen = () => wanted.filter((type) => !seen.has(type));
  let played = 0;
  // A rare command may need some more evenings to come up.
  fc.assert(
    fc.property(seeds, (seed) => {
      if (played++ < EVENINGS || unseen().length > 0) evening(ROOMS[kind], seed, seen);
    }),
    { numRuns: EVENINGS + 30 },
  );
  expect(unseen()).toEqual([]);
});
