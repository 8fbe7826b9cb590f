// Families and teams: who is in which, as someone with a pencil would keep it, and what they are due.
import { missingTotals, nextSeating, teamStandingsOf, teamsOf } from '@beetle/engine';
import { expect } from 'vitest';

const plain = (name) => name.toLowerCase().replaceAll(' ', '');
const ascending = (a, b) => a - b;

export class TeamBook {
  /** By seat, the name of its team, without case or spacing. */
  #teams = new Map();
  /** By the seat that a hand-back removed, the seat that it gave its team to. */
  #lent = new Map();
  seating = 'none';

  accept(command, events, model) {
    const { type, seat, to } = command;
    if (type === 'configure') this.seating = command.teamSeating ?? this.seating;
    if (type === 'set-team') this.#set(command.seats, command.team, model);
    for (const [at, team] of (command.teams ?? []).entries()) this.#put(events[at].seat, team);
    if (type === 'hand-back' && !this.of(seat) && this.of(to)) {
      this.#put(seat, this.of(to));
      this.#lent.set(to, seat);
    }
    if (type === 'restore' && this.#lent.has(seat)) {
      const into = this.#lent.get(seat);
      if (this.of(into) === this.of(seat)) this.#put(into, null);
      this.#lent.delete(seat);
    }
  }

  of(seat) {
    return this.#teams.get(seat);
  }

  /** Some seats, by team. */
  sort(seats) {
    const teams = {};
    for (const seat of seats.filter((each) => this.of(each)).sort(ascending)) {
      teams[this.of(seat)] = [...(teams[this.of(seat)] ?? []), seat];
    }
    return teams;
  }

  #put(seat, name) {
    this.#teams.set(seat, name ? plain(name) : undefined);
  }

  #set(seats, name, model) {
    const whole = Object.entries(this.sort(model.seats('seated', 'left')))
      .filter(([, members]) => members.every((seat) => seats.includes(seat)))
      .map(([team]) => team);
    const removed = model.seats('removed').filter((seat) => whole.includes(this.of(seat)));
    for (const seat of [...seats, ...removed]) this.#put(seat, name);
  }
}

export function everyTeamHasItsMembersAndItsAverage({ state }, model) {
  if (state.kind !== 'drive') return;
  const teams = Object.entries(model.teams.sort(model.seats('seated', 'left')));
  expect(
    teamsOf(state)
      .map(({ name, members }) => [plain(name), members])
      .sort(),
  ).toEqual(teams.sort());
  const ranked = missingTotals(state).length > 0 ? [] : teams;
  const due = ranked.flatMap(([name, members]) => {
    const played = members.filter((seat) => model.scores.hasPlayed(seat));
    const sum = played.reduce((all, seat) => all + model.scores.pointsOf(seat), 0);
    return played.length > 0
      ? [[name, played.length, expect.closeTo(sum / played.length, 1.99)]]
      : [];
  });
  const rows = teamStandingsOf(state);
  expect(rows.map((row) => [plain(row.name), row.players.length, row.average]).sort()).toEqual(due);
  expect(rows.map(({ rank }) => rank)).toEqual(
    rows.map((row) => 1 + rows.filter(({ average }) => average > row.average).length),
  );
}

export const sitsByFamily = (model) =>
  model.teams.seating === 'together' &&
  model.seats('seated', 'left').some((seat) => model.teams.of(seat));

/** Returns how many families it checked. One with a friend from outside has to be fitted round them. */
export function nobodyIsPartedFromTheirFamily(tables, model) {
  const seated = model.seats('seated');
  expect(tables.flat().sort(ascending)).toEqual(seated);
  expect(tables.filter(({ length }) => length < 1 || length > 4)).toEqual([]);
  const kept = model.groups.map((group) => group.filter((seat) => seated.includes(seat)));
  const isClosed = (family) =>
    kept.every(
      (group) =>
        group.every((seat) => family.includes(seat)) ||
        !group.some((seat) => family.includes(seat)),
    );
  const families = Object.values(model.teams.sort(seated)).filter(
    (family) => family.length > 1 && isClosed(family),
  );
  for (const family of families) {
    const shares = tables.map((table) => table.filter((seat) => family.includes(seat)).length);
    expect(shares).not.toContain(1);
    if (family.length <= 4) expect(shares).toContain(family.length);
  }
  return families.length;
}

export function everyFamilyIsToldToSitTogether({ state }, model) {
  if (state.kind === 'drive' && sitsByFamily(model))
    nobodyIsPartedFromTheirFamily(nextSeating(state), model);
}
