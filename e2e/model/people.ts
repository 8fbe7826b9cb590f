// Who is in the room, who holds what, and who sits with whom.
import { holdingsOf, nextSeating } from '@beetle/engine';
import { expect } from 'vitest';

const ids = (seats) => seats.map(({ id }) => id).sort((a, b) => a - b);
const sorted = (seats) => [...seats].sort((a, b) => a - b);

export function everyoneIsWhereTheyShouldBe(world, model) {
  const { seats, left } = world.state;
  expect([ids(seats), ids(left)]).toEqual([model.seats('seated'), model.seats('left')]);
}

export function everyDeviceKnowsWhatItHolds(world, model) {
  const told = world.devices.map(({ name }) => {
    const { seats, left = [], removed = false } = world.youOf(name);
    return [sorted(seats), sorted(left), removed];
  });
  const due = world.devices.map(({ name }) => {
    const [seats, left] = [model.heldBy(name, 'seated'), model.heldBy(name, 'left')];
    const bare = seats.length + left.length === 0 && !world.youOf(name).host;
    return [seats, left, bare && model.barred.has(name)];
  });
  expect(told).toEqual(due);
}

export function onlyTheHostsHaveTheWholeRole(world, model) {
  const whole = world.devices.filter(({ name }) => world.ask(name, { type: 'sole-host' }).ok);
  expect(new Set(whole.map(({ name }) => name))).toEqual(model.hosts);
}

export function noTwoPeopleShareAName({ state }) {
  const names = [...state.seats, ...state.left].map(({ name }) => name);
  expect(names).toEqual([...new Set(names)]);
}

export function everyRemovalCanBeUndone(world, model) {
  const { host } = world;
  const seats = model.seats('removed');
  expect(seats.map((seat) => world.ask(host, { type: 'restore', seat }).ok)).toEqual(
    seats.map((seat) => model.mayRestore(seat)),
  );
}

export const CORRECTIONS = ['score', 'skip-scores', 'correct-call'];

export function aCorrectionLeavesThosePlacedByHand({ command, events, before, after }, model) {
  const reseats =
    CORRECTIONS.includes(command.type) && events.some(({ type }) => type === 'seated');
  if (!reseats) return false;
  const moved = [...model.placed];
  const tablesOf = ({ state }) =>
    moved.map((seat) => nextSeating(state).findIndex((table) => table.includes(seat)));
  expect(tablesOf(after)).toEqual(tablesOf(before));
  return moved.length > 0;
}

export function aStandInTakesNothingFromAHost({ actor, command, before, after }, model) {
  if (model.hosts.has(actor) || !before.vault.hosts.includes(actor)) return false;
  const heldBy = ({ state, vault }) =>
    [...model.hosts].map((host) => {
      const { seats, left = [], ...role } = holdingsOf(state, vault, host);
      return [sorted([...seats, ...left]), role.host];
    });
  // A link that a host made is no theft.
  const [was, now] = [heldBy(before), heldBy(after)];
  if (command.type !== 'claim')
    expect(now, command.type).toEqual(was.map(([seats]) => [expect.arrayContaining(seats), true]));
  return true;
}

/** Returns how many groups it checked. Threes can need more tables than there are, and then split. */
export function groupsShareATable(tables, model) {
  const seated = model.seats('seated');
  expect(sorted(tables.flat())).toEqual(seated);
  expect(tables).toHaveLength(Math.ceil(seated.length / 4));
  expect(tables.filter(({ length }) => length < 1 || length > 4)).toEqual([]);
  const groups = model.groups
    .map((group) => group.filter((seat) => seated.includes(seat)))
    .filter(({ length }) => length > 1 && length <= 4);
  const all = model.groups.map((group) => group.filter((seat) => seated.includes(seat)).length);
  const needed =
    all.filter((size) => size > 2).length + all.filter((size) => size === 2).length / 2;
  const owed = groups.filter(({ length }) => needed <= tables.length || length !== 3);
  const isSplit = (group) => !tables.some((table) => group.every((seat) => table.includes(seat)));
  expect(owed.filter(isSplit)).toEqual([]);
  return owed.length;
}
