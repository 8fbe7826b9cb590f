import { accept, type Decide } from '../../room/decision.ts';
import type { SeatId } from '../../room/messages.ts';
import { checkName } from '../../room/names.ts';
import type { Refusal } from '../../room/refusal.ts';
import { anySeatOf } from '../../room/state.ts';
import { likenessOf } from '../../text/typed.ts';
import { addPaper } from './paper.ts';
import { refuse } from './refusal.ts';
import { type DriveState, TABLE_SIZE } from './state.ts';
import type { TeamId, TeamSet } from './team-state.ts';
import { teamsOf } from './teams.ts';

/** Each team by the likeness of its name, so that other case or spacing makes no second one. */
const teamsByLikeness = ({ teams }: DriveState): Map<string, TeamId> =>
  new Map(Object.entries(teams).map(([id, name]) => [likenessOf(name), +id]));

/** Naming a whole team renames it, and takes along any who were removed, in case they are restored. */
export const setTeam: Decide<'set-team', DriveState> = ({ state }, command) => {
  const named = new Set(command.seats);
  if (named.size === 0 || [...named].some((id) => !anySeatOf(state, id))) return refuse('no-seat');
  const teams = teamsOf(state);
  const whole = teams.filter(({ members }) => members.every((id) => named.has(id)));
  const removed = state.removed.filter(({ team }) => whole.some(({ id }) => id === team));
  const seats = [...named, ...removed.map(({ id }) => id)];
  if (command.team === null) return accept([{ type: 'team-set', seats, team: null }]);
  const checked = checkName(command.team);
  if (!checked.ok) return checked;
  const like = teamsByLikeness(state).get(likenessOf(checked.name));
  const joined = teams.find((team) => team.id === like && !whole.includes(team));
  const team = like ?? whole[0]?.id ?? state.teamsMade + 1;
  return accept([{ type: 'team-set', seats, team, name: joined?.name ?? checked.name }]);
};

/** A list's names and their teams are added together, or not at all. */
export const addListed: Decide<'add-paper', DriveState> = (room, command, ...rest) => {
  const { names, teams = [] } = command;
  if (teams.length > names.length) return refuse('no-seat');
  const added = addPaper(room, command, ...rest);
  if (!added.ok) return added;
  const sets = teamsForNewcomers(room.state, teams);
  return Array.isArray(sets) ? accept([...added.events, ...sets], added.sealed) : sets;
};

function teamsForNewcomers(
  state: DriveState,
  typed: readonly (string | null)[],
): TeamSet[] | Refusal {
  const known = teamsByLikeness(state);
  const sets = new Map<string, TeamSet & { seats: SeatId[] }>();
  let made = state.teamsMade;
  for (const [at, each] of typed.entries()) {
    if (each === null) continue;
    const checked = checkName(each);
    if (!checked.ok) return checked;
    const likeness = likenessOf(checked.name);
    if (!sets.has(likeness)) {
      const team = known.get(likeness) ?? ++made;
      const name = state.teams[team] ?? checked.name;
      sets.set(likeness, { type: 'team-set', seats: [], team, name });
    }
    sets.get(likeness)?.seats.push(state.joins + at + 1);
  }
  return [...sets.values()];
}

export const splitTeam: Decide<'split-team', DriveState> = ({ state }, { groups }) => {
  const seats = groups.flat();
  const fit = groups.every(({ length }) => length >= 2 && length <= TABLE_SIZE);
  if (groups.length === 0 || !fit || new Set(seats).size < seats.length) return refuse('bad-group');
  if (!seats.every((seat) => anySeatOf(state, seat))) return refuse('no-seat');
  return accept([{ type: 'team-split', groups }]);
};
