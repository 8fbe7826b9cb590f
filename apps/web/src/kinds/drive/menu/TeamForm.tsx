import {
  type Command,
  checkName,
  hasTeams,
  likenessOf,
  type SeatId,
  type TeamId,
  teamsOf,
} from '@beetle/engine';
import { teams as words } from '../../../i18n/compiled/teams.ts';
import { wordRefusal } from '../../../i18n/refusal.ts';
import { useDraft } from '../../../room/draft.ts';
import { type Page, useMenu } from '../../../room/menu/context.ts';
import { Status } from '../../../room/menu/Row.tsx';
import { useRoom } from '../../../room/session.ts';
import type { DriveProps } from '../props.ts';
import { answered } from '../teams/TeamQuestion.tsx';
import { drivePage } from './drive-page.tsx';
import { PeopleForm } from './PeopleForm.tsx';

/** For the team of this number, or else a new one, which may begin with one person ticked. */
export const teamFormPage = (id?: TeamId, first?: SeatId): Page =>
  drivePage(
    () => (id ? words.change : words.add),
    ({ state }) => <TeamForm state={state} id={id} first={first} />,
  );

interface TeamFormProps extends DriveProps {
  readonly id: TeamId | undefined;
  readonly first: SeatId | undefined;
}

/** Only what has been changed here, so that saving undoes nothing that another host has done meanwhile. */
interface Changes {
  readonly name?: string;
  readonly ticks?: Readonly<Record<SeatId, boolean>>;
}

function flawIn(name: string): string {
  const checked = checkName(name);
  if (checked.ok) return '';
  return checked.code === 'name-blank' ? words.needName : wordRefusal(checked);
}

function TeamForm({ state, id, first }: TeamFormProps) {
  const room = useRoom();
  const { run, back } = useMenu();
  const draft = useDraft(`team ${id ?? ''} ${first ?? ''}`);
  const changes: Changes = JSON.parse(draft.current ?? '{}');
  const change = (part: Changes) => {
    draft.current = JSON.stringify({ ...changes, ...part });
  };
  const teams = teamsOf(state);
  const members = teams.find((team) => team.id === id)?.members ?? [];
  const name = changes.name ?? state.teams[id ?? 0] ?? '';
  const seats = [...state.seats, ...state.left]
    .map((seat) => seat.id)
    .filter((seat) => changes.ticks?.[seat] ?? (seat === first || members.includes(seat)));
  const merges = teams.some((team) => team.id !== id && likenessOf(team.name) === likenessOf(name));

  async function save() {
    if (!room.canSend('set-team')) return;
    const dropped = members.filter((seat) => !seats.includes(seat));
    const teamSeating = answered(state.settings.teamSeating);
    // With the others gone first, what is named is the whole team, which thus keeps its number.
    const commands: (Command | false)[] = [
      dropped.length > 0 && { type: 'set-team', seats: dropped, team: null },
      { type: 'set-team', seats, team: name },
      !hasTeams(state) && { type: 'configure', teamSeating },
    ];
    const stored = await Promise.all(commands.map((command) => !command || run(command)));
    if (!stored.every(Boolean)) return;
    draft.current = null;
    back();
  }

  return (
    <PeopleForm
      state={state}
      words={{
        title: words.name,
        people: words.members,
        needOne: words.needMember,
        save: words.save,
      }}
      title={name}
      flaw={flawIn(name)}
      seats={seats}
      noteOn={({ team }) => (team === id ? undefined : state.teams[team ?? 0])}
      onTitle={(typed) => change({ name: typed })}
      onTick={(seat, ticked) => change({ ticks: { ...changes.ticks, [seat]: ticked } })}
      onSave={save}
    >
      <Status>{merges && words.merges}</Status>
    </PeopleForm>
  );
}
