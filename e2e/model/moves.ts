// What people get up to. Each move gives `[device, command]` pairs, many of which will be refused.
import { AWARDS, CLOCK, due, tablesIn } from '@beetle/engine';
import { houseRules } from '@beetle/engine/testing';
import { slideAfter } from '../../apps/web/src/kinds/drive/awards.ts';
import { diceMoves } from './dice.ts';

const NAMES = ['Ann', 'Bob', 'Cy', 'Di', 'Ed'];
const TEAMS = ['Lee', 'Lee', ' LEE', 'de la Cruz', 'De LaCruz', 'Roy', null];
const TITLES = ['Best hat', 'Youngest', 'Loudest'];
const SHORT = houseRules(
  'head 1',
  'body 1',
  'eye 2 head body',
  'mouth 1 head',
  'leg 2 body',
  'tail 1 body',
);
const WAYS = [
  { rollAgain: false, together: false },
  { rollAgain: true, together: false },
  { rollAgain: false, together: true },
];

/** Every move, by name, with how often it is made. `random` gives a whole number below its argument. */
export function movesIn(world, model, random, offers) {
  const pick = (list) => list[random(list.length)];
  const coin = () => random(2) === 0;
  const anyone = () => pick(world.devices).name;
  const host = () => pick(world.ledger.room.vault.hosts) ?? anyone();
  const someone = (...statuses) => pick(model.seats(...statuses)) ?? 1;
  const holder = (seat) => model.people.get(seat)?.device ?? anyone();
  const join = (device) => [device, { type: 'join', name: pick(NAMES), nonce: `${random(1e9)}` }];
  const byHost =
    (type, fields = () => ({})) =>
    () => [[host(), { type, ...fields() }]];
  const forSeat =
    (type, statuses, fields = () => ({})) =>
    () => {
      const seat = someone(...statuses);
      return [[coin() ? host() : holder(seat), { type, seat, ...fields() }]];
    };
  const known = ['seated', 'left'];

  function changeDevice() {
    const [seat, code] = [someone(...known), `code ${offers.size}`];
    offers.set(code, seat);
    return [
      [coin() ? host() : holder(seat), { type: 'offer', seat, code }],
      [coin() ? world.addDevice() : anyone(), { type: 'claim', code }],
    ];
  }

  function shareHost() {
    const code = `code ${offers.size}`;
    offers.set(code, null);
    return [
      [host(), { type: 'offer', host: true, code }],
      [anyone(), { type: 'claim', code }],
    ];
  }

  function addHelper() {
    const code = `helper ${random(1e9)}`;
    return [
      [coin() ? host() : anyone(), { type: 'offer', scorer: true, code }],
      [coin() ? world.addDevice() : anyone(), { type: 'claim', code }],
    ];
  }

  /** Some devices try to type every paper player's card, or total. */
  function typeAround(fields) {
    const devices = [holder(someone(...known)), anyone(), pick(model.scores.helpers) ?? anyone()];
    return model.beetles
      .filter((each) => each.paper && each.game === model.game)
      .map(({ owner: seat }) => [
        pick(devices),
        { type: 'score', seat, ...game(), ...fields(seat) },
      ]);
  }

  function totalFor(seat) {
    const cards = model.scores.playedBy(seat).filter(({ paper }) => paper);
    const known = cards.reduce((all, { points }) => all + (points ?? 0), 0);
    return { total: true, points: random(12) > 0 ? known + random(9) : null };
  }

  function keepTogether() {
    const device = holder(someone('seated'));
    const own = model.heldBy(device, 'seated');
    const [actor, seats] =
      own.length > 1 ? [device, own] : [host(), [someone(...known), someone('seated')]];
    return [[actor, { type: 'keep-together', seats, on: random(5) > 0 }]];
  }

  const families = () => Object.values(model.teams.sort(model.seats(...known)));
  const several = () => Array.from({ length: 1 + random(5) }, () => someone(...known));
  const setTeam = () => ({
    seats: (random(4) === 0 && pick(families())) || several(),
    team: pick(TEAMS),
  });

  function splitTeam() {
    const family = pick(families().filter(({ length }) => length > 3)) ?? several();
    const cut = 2 + random(2);
    return { groups: [family.slice(0, cut), family.slice(cut, cut + 4)] };
  }

  const game = () => ({ game: world.state.game?.number ?? 1 });
  const anyGame = () => ({ game: coin() ? game().game : 1 + random(game().game) });
  const onPaper = () => pick(world.state.seats.filter(({ paper }) => paper))?.id ?? 1;
  const ink = { part: 'body', index: 0, strokes: [{ colour: 0, points: [1, 2] }] };
  const look = () => ({ colour: random(12), beetle: random(12), shapes: {} });
  const dice = () => ({ n: world.state.throws });
  return {
    newcomers: [3, () => Array.from({ length: 1 + random(3) }, () => join(world.addDevice()))],
    sharer: [3, () => [join(holder(someone('seated')))]],
    changeDevice: [2, changeDevice],
    shareHost: [1, shareHost],
    keepTogether: [4, keepTogether],
    setTeam: [4, byHost('set-team', setTeam)],
    splitTeam: [2, byHost('split-team', splitTeam)],
    teamSeating: [
      2,
      byHost('configure', () => ({ teamSeating: pick(['none', 'mixed', 'together']) })),
    ],
    leave: [4, forSeat('leave', ['seated'])],
    return: [3, forSeat('return', ['left'])],
    rename: [1, forSeat('rename', known, () => ({ name: pick(NAMES) }))],
    autoRoll: [1, forSeat('auto-roll', ['seated'], () => ({ on: coin() }))],
    remove: [3, byHost('remove', () => ({ seat: someone(...known) }))],
    handBack: [5, byHost('hand-back', () => ({ seat: someone(...known), to: someone(...known) }))],
    restore: [6, byHost('restore', () => ({ seat: someone('removed') }))],
    computers: [1, byHost('add-computers', () => ({ names: ['Cogs'] }))],
    reorder: [1, byHost('reorder', () => ({ order: model.seats('seated').reverse() }))],
    move: [4, byHost('move', () => ({ seat: someone('seated'), table: 1 + random(4) }))],
    lock: [1, byHost('lock', () => ({ locked: random(4) === 0 }))],
    setSeed: [1, byHost('set-seed', () => ({ seed: coin() ? null : random(1000) }))],
    lockNames: [1, byHost('lock-names', () => ({ locked: coin() }))],
    pause: [2, byHost('pause', () => ({ paused: random(4) === 0 }))],
    passHost: [1, byHost('pass-host', () => ({ seat: someone('seated') }))],
    soleHost: [1, byHost('sole-host')],
    takeOver: [4, () => [[holder(someone('seated')), { type: 'take-over' }]]],
    configure: [
      3,
      byHost('configure', () => ({
        rules: pick(['quick', 'snowman', SHORT]),
        ...pick(WAYS),
        timer: pick([0, 10_000]),
        everyoneFinishes: coin(),
        headStart: coin(),
        prompt: pick(['none', 'space']),
      })),
    ],
    look: [4, forSeat('choose-look', known, () => ({ look: look() }))],
    draw: [6, forSeat('draw', known, () => ({ ...game(), ...ink }))],
    name: [3, forSeat('name-drawing', known, () => ({ ...anyGame(), name: 'Secret' }))],
    done: [2, forSeat('finish-drawing', known, () => ({ ...game(), on: coin() }))],
    ready: [4, forSeat('ready', known, () => ({ on: random(4) > 0 }))],
    advance: [
      4,
      byHost('advance', () => ({ ...game(), step: world.state.ending?.step, skip: coin() })),
    ],
    pad: [3, forSeat('at-pad', known, () => ({ on: coin() }))],
    vote: [
      6,
      forSeat('vote', known, () => ({
        ...game(),
        for: Number(pick(Object.keys(world.state.gallery?.revisions ?? {})) ?? 1),
      })),
    ],
    hide: [
      3,
      byHost('hide-drawing', () => ({ ...anyGame(), seat: someone(...known), hidden: coin() })),
    ],
    paper: [2, byHost('add-paper', () => ({ names: [pick(NAMES)], teams: [pick(TEAMS)] }))],
    change: [
      3,
      byHost('set-paper', () => ({ seat: someone(...known), paper: coin(), release: coin() })),
    ],
    tap: [2, () => [[anyone(), { type: 'take-name', seat: onPaper() }]]],
    call: [2, byHost('call', () => ({ ...game(), seat: onPaper() }))],
    recall: [
      3,
      byHost('correct-call', () => ({ ...anyGame(), seat: coin() ? onPaper() : undefined })),
    ],
    score: [
      4,
      byHost('score', () => ({
        ...anyGame(),
        seat: onPaper(),
        points: random(8) > 0 ? random(8) : null,
      })),
    ],
    tableScores: [5, () => typeAround(() => ({ points: random(8) > 0 ? random(8) : null }))],
    tableTotals: [2, () => typeAround(totalFor)],
    addHelper: [2, addHelper],
    dismiss: [1, byHost('dismiss-scorer', () => ({ scorer: random(4) || undefined }))],
    totalsAtEnd: [2, byHost('configure', () => ({ totalsAtEnd: random(3) === 0 }))],
    totals: [
      3,
      () =>
        model
          .seats(...known)
          .filter((seat) => model.scores.untypedBy(seat).length > 0)
          .map((seat) => [
            host(),
            { type: 'score', seat, game: world.state.results.length, ...totalFor(seat) },
          ]),
    ],
    skip: [1, byHost('skip-scores', anyGame)],
    moveThenCorrect: [
      2,
      () =>
        [
          { type: 'skip-scores', ...game() },
          { type: 'move', seat: someone('seated'), table: 1 + random(2) },
          ...[0, 6].map((points) => ({ type: 'score', ...game(), seat: onPaper(), points })),
        ].map((command) => [host(), command]),
    ],
    untap: [1, forSeat('set-paper', known, () => ({ paper: true, release: true }))],
    cards: [
      3,
      () =>
        model
          .owed()
          .map(([game, seat]) => [host(), { type: 'score', game, seat, points: random(8) }]),
    ],
    length: [3, byHost('configure', () => ({ games: Math.min(99, game().game + random(2) * 9) }))],
    award: [3, byHost('show-award', () => ({ award: pick(['none', ...AWARDS]) }))],
    give: [
      4,
      byHost('give-award', () => ({
        title: pick(TITLES),
        seats: Array.from({ length: random(4) }, () => someone(...known)),
        was: random(4) === 0 ? pick(TITLES) : undefined,
      })),
    ],
    nextAward: [
      3,
      byHost(
        'show-award',
        () => (world.state.ownAwards && slideAfter(world.state)) || { award: 'none' },
      ),
    ],
    ownAward: [2, byHost('show-award', () => ({ award: 'own', title: pick(TITLES) }))],
    start: [8, byHost('start', () => ({ skipMissing: random(4) > 0 }))],
    end: [1, byHost('end')],
    throw: [4, forSeat('throw', ['seated'], () => ({ ...dice(), hold: coin() ? [1] : [] }))],
    hold: [2, forSeat('hold', ['seated'], () => ({ ...dice(), dice: [random(4)], on: coin() }))],
    reveal: [2, byHost('reveal')],
    ...diceMoves(world, random, { pick, coin, someone, holder, host }),
    timers: [
      2,
      () =>
        due(world.state, 0).map(({ seat, game, n }) => [
          CLOCK,
          { type: 'roll-for', seat, game, n },
        ]),
    ],
  };
}

/** A roll for everyone at every table, each from their own device: in turn, or backwards where they may. */
export function roundOfRolls({ state }, model) {
  if (state.phase !== 'playing') return [];
  return tablesIn(state).flatMap(({ players, turn, waiting }) => {
    const first = players.findIndex(({ seat }) => seat === turn);
    const inTurn = [...players.slice(first), ...players.slice(0, first)];
    return (waiting ? inTurn.reverse() : inTurn).map(({ seat, rolls: n }) => {
      const device = model.people.get(seat).device;
      const type = device ? 'roll' : 'roll-for';
      return [device ?? CLOCK, { type, seat, game: state.game.number, n }];
    });
  });
}
