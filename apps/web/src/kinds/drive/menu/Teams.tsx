import {
  anySeatOf,
  type DriveState,
  groupsIn,
  groupsOf,
  hasTeams,
  type Seat,
  type SeatId,
  type Team,
  type TeamId,
  teamsOf,
} from '@beetle/engine';
import { common } from '../../../i18n/compiled/common.ts';
import { teams as words } from '../../../i18n/compiled/teams.ts';
import { byName } from '../../../i18n/lists.ts';
import { useSettings } from '../../../play/menu/settings.tsx';
import { confirmPage } from '../../../room/menu/confirm.tsx';
import { forHosts, type Page, useMenu, type Viewpoint } from '../../../room/menu/context.ts';
import { Group, PageRow, Row, Status } from '../../../room/menu/Row.tsx';
import { matches, useSearch } from '../../../room/menu/Search.tsx';
import { seatName } from '../../../room/menu/seat.tsx';
import { nameOf } from '../../../room/Name.tsx';
import { useInBatches } from '../../../ui/batches.ts';
import type { DriveProps } from '../props.ts';
import { TeamQuestion } from '../teams/TeamQuestion.tsx';
import { drivePage } from './drive-page.tsx';
import { teamFormPage } from './TeamForm.tsx';
import { TeamGroups } from './TeamGroups.tsx';

export const teamsPage = drivePage(() => words.heading, Teams);

export const TeamsRow = () => (
  <PageRow icon="players" label={words.heading} hint={words.hint} to={teamsPage} />
);

const namesOf = (state: DriveState, seats: readonly SeatId[]): string =>
  seats.map((seat) => nameOf(state, seat)).join(common.comma);

const teamIn = ({ state }: Pick<Viewpoint, 'state'>, id: TeamId): Team | undefined =>
  state.kind === 'drive' ? teamsOf(state).find((team) => team.id === id) : undefined;

const teamName = (team?: Pick<Team, 'name'>) => <bdi translate={false}>{team?.name}</bdi>;

function Teams({ state }: DriveProps) {
  const { go } = useMenu();
  const [{ teamSeating }, set] = useSettings(state.settings);
  const { sought, list } = useTeamList(state, ({ id }) => go(teamPage(id)));
  const outside = state.seats.filter(
    ({ team, computer, name }) => !team && !computer && matches(name, sought),
  );
  const isUsed = hasTeams(state);
  return (
    <>
      {isUsed ? (
        <TeamQuestion chosen={teamSeating} onChoose={(chosen) => set({ teamSeating: chosen })} />
      ) : (
        <p class="hint">{words.hint}</p>
      )}
      <PageRow icon="add" label={words.add} to={teamFormPage()} />
      {isUsed && list}
      {isUsed && outside.length > 0 && (
        <Group title={words.outside({ count: outside.length })}>
          {outside.map(({ id }) => (
            <Row
              key={id}
              icon="add"
              label={seatName(state, id)}
              onPress={() => go(choosePage(id))}
            />
          ))}
        </Group>
      )}
    </>
  );
}

/** The teams by name, with any in groups first, under a box that finds one by its name or a member's. */
function useTeamList(state: DriveState, onChoose: (team: Team) => unknown) {
  const teams = teamsOf(state);
  const [sought, searchBox] = useSearch(words.search, teams.length);
  const groups = groupsOf(state);
  const found = [...teams]
    .sort(byName())
    .map((team) => ({
      team,
      names: namesOf(state, team.members),
      count: groupsIn(state, team, groups).length,
    }))
    .filter(({ team, names }) => matches(team.name, sought) || matches(names, sought))
    .sort((a, b) => Number(b.count > 1) - Number(a.count > 1));
  const rows = useInBatches(found, 10).map(({ team, names, count }) => {
    const hint = count > 1 ? `${words.inGroups({ count })} · ${names}` : names;
    return (
      <Row
        key={team.id}
        icon="players"
        label={teamName(team)}
        hint={hint}
        onPress={() => onChoose(team)}
      />
    );
  });
  return { sought, list: [searchBox(words.count({ count: found.length })), rows] };
}

const teamPage = (id: TeamId): Page =>
  drivePage(
    (now) => teamName(teamIn(now, id)),
    ({ state }) => <OneTeam state={state} id={id} />,
    (state) => !!teamIn({ state }, id),
  );

function OneTeam({ state, id }: DriveProps & { readonly id: TeamId }) {
  const team = teamIn({ state }, id);
  if (!team) return null;
  return (
    <>
      <TeamGroups state={state} team={team} />
      <PageRow
        icon="pencil"
        label={words.change}
        hint={namesOf(state, team.members)}
        to={teamFormPage(id)}
      />
      <PageRow icon="shuffle" label={words.dissolve} danger to={dissolvePage(id)} />
    </>
  );
}

const dissolvePage = (id: TeamId): Page =>
  confirmPage({
    question: (now) => ({
      ...words.askDissolve,
      title: words.askDissolve.title({ team: teamName(teamIn(now, id)) }),
    }),
    command: (now) => ({ type: 'set-team', seats: teamIn(now, id)?.members ?? [], team: null }),
    allowed: forHosts,
  });

const choosePage = (seat: SeatId): Page =>
  drivePage(
    ({ state }) => words.chooseFor({ name: seatName(state, seat) }),
    ({ state }) => <ChooseTeam state={state} seat={seat} />,
    (state) => !!anySeatOf(state, seat),
  );

function ChooseTeam({ state, seat }: DriveProps & { readonly seat: SeatId }) {
  const { run, back } = useMenu();
  async function put(team: string | null) {
    if (await run({ type: 'set-team', seats: [seat], team })) back();
  }
  const { list } = useTeamList(state, ({ name }) => put(name));
  const name = state.teams[anySeatOf(state, seat)?.team ?? 0];
  return (
    <>
      <Status>{name && words.in({ team: teamName({ name }) })}</Status>
      {name && (
        <Row
          icon="door"
          label={words.takeOut({ team: teamName({ name }) })}
          onPress={() => put(null)}
        />
      )}
      <PageRow icon="add" label={words.add} to={teamFormPage(undefined, seat)} />
      {list}
    </>
  );
}

/** On one player's page. Only a host can change it. */
export function TeamSeatRow({ state, seat }: DriveProps & { readonly seat: Seat }) {
  const name = state.teams[seat.team ?? 0];
  if (useMenu().you.host)
    return <PageRow icon="players" label={words.one} hint={name} to={choosePage(seat.id)} />;
  return name ? <Status>{words.in({ team: teamName({ name }) })}</Status> : null;
}
