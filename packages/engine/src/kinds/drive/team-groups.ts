import type { SeatId } from '../../room/messages.ts';
import { type DriveState, type Seating, TABLE_SIZE } from './state.ts';
import { teamsOf } from './teams.ts';

// Families that sit together. Their groups are worked out afresh from who is here, so that they are
// right whoever comes or goes.

type Group = readonly SeatId[];

/** Each team in the fewest groups that fit a table, built round the groups that were `kept` by hand. */
export function teamGroups(state: DriveState, kept: Seating): Group[] {
  const teamOf = new Map(state.seats.map(({ id, team }) => [id, team]));
  const seated = kept.map((group) => group.slice(0, TABLE_SIZE));
  const keptOf = new Map(seated.flatMap((group) => group.map((id) => [id, group] as const)));
  const groupOf = new Map<SeatId, Group>(keptOf);
  const belong = (a: SeatId, b: SeatId) =>
    (!!teamOf.get(a) && teamOf.get(a) === teamOf.get(b)) || !!keptOf.get(a)?.includes(b);
  for (const { members } of teamsOf(state)) {
    const here = members.filter((id) => teamOf.has(id));
    const parties = (from: Map<SeatId, Group>) => [
      ...new Set(here.map((id) => from.get(id) ?? [id])),
    ];
    const groups = packed(state.teamSplits.reduce(joined, parties(groupOf)));
    const movable = () => [
      ...parties(keptOf).reverse().sort(bySize),
      ...here.map((id) => [id]).reverse(),
    ];
    for (const group of withNobodyAlone(groups, movable, belong)) {
      for (const id of group) groupOf.set(id, group);
    }
  }
  return [...new Set(groupOf.values())].filter(({ length }) => length > 1);
}

const bySize = (a: Group, b: Group): number => a.length - b.length;

/** Makes one party of those that were settled in one group, if they still fit a table. */
function joined(parties: Group[], chosen: Group): Group[] {
  const named = parties.filter((party) => party.some((id) => chosen.includes(id)));
  if (named.length < 2 || named.flat().length > TABLE_SIZE) return parties;
  return [...parties.filter((party) => !named.includes(party)), named.flat()];
}

/** Deals people out in turn, so that two parents at the head or foot of a list each have a group. */
function packed(parties: Group[]): Group[] {
  const fewest = Math.ceil(parties.flat().length / TABLE_SIZE);
  const groups = Array.from({ length: fewest }, (): SeatId[] => []);
  for (const party of [...parties].sort((a, b) => bySize(b, a))) {
    const smallest = groups.reduce((a, b) => (b.length < a.length ? b : a));
    if (smallest.length + party.length <= TABLE_SIZE) smallest.push(...party);
    else groups.push([...party]);
  }
  return groups;
}

/** Someone who is left over is joined by the first of the `movable` whose going strands nobody. */
function withNobodyAlone(
  groups: Group[],
  movable: () => Group[],
  belong: (a: SeatId, b: SeatId) => boolean,
): Group[] {
  const lone = groups.find(({ length }) => length === 1);
  if (!lone || groups.length === 1) return groups;
  for (const party of movable()) {
    const from = groups.find((group) => party.every((id) => group.includes(id))) ?? [];
    const rest = from.filter((id) => !party.includes(id));
    const hasCompany = (id: SeatId) => rest.some((other) => other !== id && belong(id, other));
    if (rest.length === 0 || !rest.every(hasCompany)) continue;
    return groups.map((each) =>
      each === from ? rest : each === lone ? [...lone, ...party] : each,
    );
  }
  return groups;
}
