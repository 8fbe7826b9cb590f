import type { Removed, Restored, RoomEvent, SeatId } from '../../room/messages.ts';
import { anySeatOf, removalOf, type Seat } from '../../room/state.ts';
import type { DriveState } from './state.ts';
import type { TeamId, TeamSet } from './team-state.ts';

// Who is in which family or team.

export interface Team {
  readonly id: TeamId;
  readonly name: string;
  /** In order of joining, with any who have left. */
  readonly members: readonly SeatId[];
}

/** The teams that have anyone in them, oldest first. */
export function teamsOf({ seats, left, teams }: DriveState): Team[] {
  const members = new Map<TeamId, SeatId[]>(Object.keys(teams).map((id) => [+id, []]));
  for (const { id, team } of [...seats, ...left]) if (team) members.get(team)?.push(id);
  return [...members]
    .filter(([, ids]) => ids.length > 0)
    .map(([id, ids]) => ({ id, name: teams[id] ?? '', members: ids.sort((a, b) => a - b) }));
}

export const hasTeams = ({ seats, left }: DriveState): boolean =>
  [...seats, ...left].some(({ team }) => team);

/** Applies the part of an event that changes who is in which team. */
export function evolveTeams(state: DriveState, event: RoomEvent): DriveState {
  if (event.type === 'team-set') return withTeamSet(state, event);
  if (event.type === 'removed') return lendTeam(state, event);
  return event.type === 'restored' ? returnTeam(state, event) : state;
}

function withTeamSet(state: DriveState, event: TeamSet): DriveState {
  const set = withMembers(state, event.seats, event.team ?? undefined);
  const used = new Set([...set.seats, ...set.left, ...set.removed].map(({ team }) => team));
  const names = event.team === null ? state.teams : { ...state.teams, [event.team]: event.name };
  return {
    ...set,
    teams: Object.fromEntries(Object.entries(names).filter(([id]) => used.has(+id))),
    teamsMade: Math.max(state.teamsMade, event.team ?? 0),
  };
}

function withMembers(state: DriveState, ids: readonly SeatId[], team?: TeamId): DriveState {
  const named = new Set(ids);
  function edit<Member extends Pick<Seat, 'id' | 'team'>>(member: Member): Member {
    if (!named.has(member.id)) return member;
    const { team: _, ...rest } = member;
    return { ...rest, ...(team && { team }) } as Member;
  }
  const { seats, left, removed } = state;
  return { ...state, seats: seats.map(edit), left: left.map(edit), removed: removed.map(edit) };
}

/** After a hand-back, a player has their first seat's team, or failing that their second's. */
function lendTeam(state: DriveState, { seat, into }: Removed): DriveState {
  const team = removalOf(state, seat)?.team;
  if (into === undefined || !team || anySeatOf(state, into)?.team) return state;
  return { ...withMembers(state, [into], team), teamsLent: [...state.teamsLent, seat] };
}

/** A team that a host has chosen since the hand-back is left alone. */
function returnTeam(state: DriveState, { seat, from }: Restored): DriveState {
  if (!from || !state.teamsLent.includes(seat)) return state;
  const isUnchanged = anySeatOf(state, from.seat)?.team === anySeatOf(state, seat)?.team;
  const returned = isUnchanged ? withMembers(state, [from.seat]) : state;
  return { ...returned, teamsLent: state.teamsLent.filter((id) => id !== seat) };
}
