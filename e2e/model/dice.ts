// A dice table's turns, pad and cups, as someone with a pencil would keep them, and what must hold.
import { padTotal, STALLED_MS } from '@beetle/engine';
import { expect } from 'vitest';

export class DiceModel {
  /** Each is `{row, seat, points}`. */
  boxes = [];
  formerBoxes = null;
  /** By entry, the box that it filled and those that it wrote over. */
  entries = [];
  /** By seat, for each cup that is down, the device that may see under it. */
  lookers = new Map();
  /** Whose turn it was when the dice were last passed, until anything else happens. */
  passer = null;
  #padKind = 'plain';
  /** By claim code, the seat on offer and the device that offered it. */
  #offers = new Map();

  constructor(model) {
    this.model = model;
  }

  /** Whose points a seat's are, after any hand-backs. */
  ownerOf(seat) {
    const into = this.model.removals.find((removal) => removal.seat === seat)?.into;
    return into ? this.ownerOf(into) : seat;
  }

  accept(device, command) {
    const { type, seat } = command;
    this.passer = type === 'pass' ? seat : null;
    if (type === 'write') this.#write(command);
    if (type === 'undo-write') this.#undo(this.entries[command.entry]);
    if (type === 'clear-pad') this.#putAside();
    if (type === 'swap-pad') {
      [this.boxes, this.formerBoxes] = [this.formerBoxes, this.boxes.length ? this.boxes : null];
    }
    if (type === 'configure' && (command.pad ?? this.#padKind) !== this.#padKind) {
      this.#padKind = command.pad;
      this.#putAside();
    }
    if (type === 'shake') this.lookers.set(seat, device);
    if (type === 'lift') this.lookers.clear();
    if (type === 'offer') this.#offers.set(command.code, { seat, by: device });
    if (type === 'claim') this.#claim(this.#offers.get(command.code), device);
  }

  #claim({ seat, by }, device) {
    if (this.lookers.get(seat) === by) this.lookers.set(seat, device);
  }

  #write({ row, seat, points }) {
    const was = this.boxes.filter((box) => box.row === row && this.ownerOf(box.seat) === seat);
    this.entries.push({ row, seat, was });
    this.boxes = this.boxes.filter((box) => !was.includes(box));
    if (points !== null) this.boxes.push({ row, seat, points });
  }

  #undo({ row, seat, was }) {
    this.boxes = [...this.boxes.filter((box) => box.row !== row || box.seat !== seat), ...was];
  }

  #putAside() {
    if (this.boxes.length > 0) this.formerBoxes = this.boxes;
    this.boxes = [];
  }
}

/** More moves for `movesIn`, made with its own helpers. */
export function diceMoves(world, random, { pick, coin, someone, holder, host }) {
  if (world.state.kind !== 'dice') return {};
  const player = () => (coin() ? host() : holder(someone('seated')));
  const byAnyone = (type, fields) => () => [[player(), { type, ...fields?.() }]];
  const turn = () => ({ seat: world.state.turn ?? someone('seated'), n: world.state.throws });
  const inTurn = (type, fields) => () => [
    [holder(turn().seat), { type, ...turn(), ...fields?.() }],
  ];
  const box = () => ({ seat: someone('seated', 'left'), row: random(3) });
  const way = () => ({
    turns: random(4) > 0,
    throwsPerTurn: random(4),
    count: 1 + random(3),
    cups: coin(),
    pad: random(4) > 0 ? undefined : pick(['plain', 'five-dice']),
  });
  function shake() {
    const seat = someone('seated');
    return [[holder(seat), { type: 'shake', seat, count: 1 + random(9) }]];
  }
  return {
    way: [5, () => [[host(), { type: 'configure', ...way() }]]],
    throwInTurn: [14, inTurn('throw', () => ({ hold: pick([[], [0], [0, 1]]) }))],
    pass: [6, inTurn('pass')],
    passFor: [2, byAnyone('pass', turn)],
    write: [16, byAnyone('write', () => ({ ...box(), points: random(5) ? random(60) - 9 : null }))],
    undoWrite: [6, byAnyone('undo-write', () => ({ entry: pick(world.state.entries)?.n ?? 0 }))],
    nameRow: [2, byAnyone('name-row', () => ({ row: pick([0, undefined]), label: 'Bonus' }))],
    clearPad: [1, byAnyone('clear-pad')],
    swapPad: [2, byAnyone('swap-pad')],
    shake: [12, shake],
    lift: [3, byAnyone('lift')],
  };
}

function theDiceAreNeverStuck(world, model) {
  const { settings, turn: seat, throws: n, turnThrows } = world.state;
  const seated = model.seats('seated');
  if (!settings.turns || seated.length === 0) return expect(seat).toBeNull();
  expect(seated).toContain(seat);
  const deviceOf = (id) => model.people.get(id).device;
  const throwers = seated.filter(
    (id) => world.ask(deviceOf(id), { type: 'throw', seat: id, n }).ok,
  );
  const isSpent = settings.throwsPerTurn > 0 && turnThrows >= settings.throwsPerTurn;
  expect(throwers).toEqual(isSpent ? [] : [seat]);
  const pass = { type: 'pass', seat, n };
  expect(seated.filter((id) => !world.ask(deviceOf(id), pass, STALLED_MS).ok)).toEqual([]);
}

function passingLetsGoOfEveryDie({ state }, { dice }) {
  if (dice.passer === null) return;
  const order = state.seats.map(({ id }) => id);
  const next = order[(order.indexOf(dice.passer) + 1) % order.length];
  expect(state).toMatchObject({ turn: next, held: [], turnThrows: 0 });
}

function everyColumnAddsUp({ state }, model) {
  const { dice } = model;
  const people = model.seats('seated', 'left');
  const due = (seat) =>
    dice.boxes.reduce((sum, box) => sum + (dice.ownerOf(box.seat) === seat ? box.points : 0), 0);
  expect(people.map((seat) => padTotal(state, seat))).toEqual(people.map(due));
}

function nobodyElseSeesUnderACup(world, model) {
  const { lookers } = model.dice;
  for (const { name } of world.devices) {
    const own = model.heldBy(name, 'seated').filter((seat) => lookers.get(seat) === name);
    expect(Object.keys(world.youOf(name).cups ?? {}).map(Number), name).toEqual(own);
  }
  if (lookers.size > 0) expect(world.ask(world.host, { type: 'reveal' }).code).toBe('cups-down');
}

export function theDiceTableIsInOrder(world, model) {
  if (world.state.kind !== 'dice') return;
  theDiceAreNeverStuck(world, model);
  passingLetsGoOfEveryDie(world, model);
  everyColumnAddsUp(world, model);
  nobodyElseSeesUnderACup(world, model);
}
