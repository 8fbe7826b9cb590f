import type { Removed, Restored, SeatId } from '../../room/messages.ts';
import { anySeatOf } from '../../room/state.ts';
import type { DriveState, Seating } from './state.ts';
import { teamGroups } from './team-groups.ts';
import { hasTeams, type Team, teamsOf } from './teams.ts';

// Who is to share a table with whom.

/** Seats that are put together bring their companions, so that no earlier group is broken. */
export function regroup(groups: Seating, seats: readonly SeatId[], on: boolean): Seating {
  const named = on ? withCompanions(groups, seats) : seats;
  return withGroups(groups, on ? [named] : named.map((seat) => [seat]));
}

/** After a hand-back, a player has the companions of both seats. */
export function mergeGroups(state: DriveState, { seat, into }: Removed): DriveState {
  if (into === undefined || companionsOf(state, [seat]).every((id) => id === into)) return state;
  const before = [into, seat].map((id) => withCompanions(state.together, [id]));
  return {
    ...state,
    together: regroup(state.together, [into, seat], true),
    groupsAside: { ...state.groupsAside, [seat]: before[0]?.includes(seat) ? [] : before },
  };
}

export function partGroups(state: DriveState, { seat }: Restored): DriveState {
  const { [seat]: before = [], ...groupsAside } = state.groupsAside;
  return { ...state, groupsAside, together: withGroups(state.together, before) };
}

/** A host's division of a team parts any who were kept together across it. */
export function withSplit(state: DriveState, groups: Seating): DriveState {
  const sideOf = (seat: SeatId) => groups.findIndex((group) => group.includes(seat));
  const together = state.together.flatMap((kept) => {
    const sides = [...new Set(kept.map(sideOf))].filter((side) => side >= 0);
    if (sides.length < 2) return [kept];
    return sides.map((side, at) =>
      kept.filter((id) => sideOf(id) === side || (at === 0 && sideOf(id) < 0)),
    );
  });
  return { ...state, together, teamSplits: withGroups(state.teamSplits, groups) };
}

/** Adds groups, whose members leave any others. */
function withGroups(groups: Seating, added: Seating): Seating {
  const named = added.flat();
  const others = groups.map((group) => group.filter((seat) => !named.includes(seat)));
  return [...others.filter((group) => group.length > 0), ...added];
}

export const withCompanions = (groups: Seating, seats: readonly SeatId[]): SeatId[] => [
  ...new Set(seats.flatMap((seat) => groups.find((group) => group.includes(seat)) ?? seat)),
];

/** Some seats, and all who are kept with them and have not been removed. */
export const companionsOf = (state: DriveState, seats: readonly SeatId[]): SeatId[] =>
  withCompanions(state.together, seats).filter((seat) => anySeatOf(state, seat));

export const sitsByTeam = (state: DriveState): boolean =>
  state.settings.teamSeating === 'together' && hasTeams(state);

/** Who is to share a table: those kept together by hand and, if they sit together, teams. */
export const groupsOf = (state: DriveState): Seating =>
  sitsByTeam(state) ? teamGroups(state, keptGroupsOf(state)) : keptGroupsOf(state);

/** The groups kept together by hand that have two or more people here, oldest first. */
export function keptGroupsOf({ together, seats }: DriveState): SeatId[][] {
  const here = new Set(seats.map(({ id }) => id));
  return together
    .map((group) => group.filter((seat) => here.has(seat)))
    .filter((group) => group.length > 1);
}

/** The groups that a team sits in, with any friends who are kept with them. None, if teams are mixed. */
export const groupsIn = (state: DriveState, { members }: Team, all = groupsOf(state)): Seating =>
  (sitsByTeam(state) ? all : [])
    .filter((group) => group.some((seat) => members.includes(seat)))
    .map((group) => [...group].sort((a, b) => a - b))
    .sort(([a = 0], [b = 0]) => a - b);

/** Each team that sits in more than one group, with its groups. */
function divisionsOf(state: DriveState): { team: Team; groups: Seating }[] {
  if (!sitsByTeam(state)) return [];
  const all = groupsOf(state);
  return teamsOf(state)
    .map((team) => ({ team, groups: groupsIn(state, team, all) }))
    .filter(({ groups }) => groups.length > 1);
}

/** Groups that have played are kept, or one person's going would deal the children out afresh. */
export const settledSplitsOf = (state: DriveState): Seating =>
  divisionsOf(state).reduce((splits, { groups }) => withGroups(splits, groups), state.teamSplits);

/** The teams whose groups are neither as a host made them nor as they last played. */
export function newlyDividedTeams(state: DriveState): Team[] {
  const isSettled = (group: readonly SeatId[]) =>
    state.teamSplits.some(
      (split) => split.length === group.length && group.every((seat) => split.includes(seat)),
    );
  return divisionsOf(state).flatMap(({ team, groups }) => (groups.every(isSettled) ? [] : team));
}
