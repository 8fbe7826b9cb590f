// Neither a game nor its ending can get stuck.
import { CLOCK, due, hostOverdueAt, kindOf, stageOf, tablesIn, turnsAt } from '@beetle/engine';
import { expect } from 'vitest';

const LONG_ENOUGH_MS = 60_000;

/** Suppose that only one player is at their screen, whoever else is connected, the host included. */
export function everyGameHasAWayForward(world, model) {
  const { state } = world;
  if (state.kind === 'dice' || state.phase !== 'playing') return;
  const tables = tablesIn(state)
    .flatMap(turnsAt)
    .filter(({ turn }) => turn !== null);
  const isOnPaper = (seat) => model.beetleOf(seat)?.paper;
  if (!model.seats('seated').some(isOnPaper)) expect(tables).not.toEqual([]);
  if (state.paused)
    return expect(hostOverdueAt(state, [], { awakeSince: 0, graceMs: 1 })).not.toBeNull();
  const devices = new Set(
    model.seats('seated').flatMap((seat) => model.people.get(seat).device ?? []),
  );
  const timed = due(state, 0).map(({ seat }) => seat);
  for (const { turn: seat } of tables) {
    expect(model.people.get(seat).status).toBe('seated');
    if (timed.includes(seat)) continue;
    const later = LONG_ENOUGH_MS + state.settings.pace;
    const carriesOn = (device) =>
      world.ask(device, { type: 'auto-roll', seat, on: true }, later).ok;
    expect([...devices].filter((device) => !carriesOn(device))).toEqual([]);
  }
}

/** Suppose that everyone is connected, and that nobody does anything more. */
export function theEndingMovesOnByItself(world, model) {
  const { state } = world;
  if (state.kind !== 'table' || state.phase !== 'finished') return;
  const attendance = { awakeSince: 0, isOnline: () => true, leftAt: () => undefined };
  const owed = kindOf(state)
    .timers(state, attendance)
    .map(({ command }) => command);
  const people = model.seats('seated').filter((seat) => model.people.get(seat).device);
  const allReady = people.length > 0 && people.every((seat) => state.ending.ready.includes(seat));
  const isShowing = ![null, 'picture'].includes(stageOf(state));
  expect(owed.map(({ type }) => type)).toEqual(
    [allReady && 'start', isShowing && 'advance'].filter(Boolean),
  );
  expect(owed.filter((command) => !world.ask(CLOCK, command).ok)).toEqual([]);
  expect(state.ending.ready.filter((seat) => !people.includes(seat))).toEqual([]);
}
