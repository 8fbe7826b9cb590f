import {
  type DriveState,
  groupsIn,
  type SeatId,
  type Seating,
  TABLE_SIZE,
  type Team,
  teamsOf,
} from '@beetle/engine';
import type { ComponentChildren } from 'preact';
import { organiser } from '../../../i18n/compiled/organiser.ts';
import { teams as words } from '../../../i18n/compiled/teams.ts';
import { type Page, useMenu } from '../../../room/menu/context.ts';
import { seatName } from '../../../room/menu/seat.tsx';
import { nameOf } from '../../../room/Name.tsx';
import type { DriveProps } from '../props.ts';
import { drivePage } from './drive-page.tsx';
import * as css from './Plan.module.css';
import { Chair, FreeChair } from './Plan.tsx';

/** Fewer would leave somebody alone. */
const SMALLEST_GROUP = 2;

/** How a team that is too large for a table is divided. */
export function TeamGroups({ state, team }: DriveProps & { readonly team: Team }) {
  const { go } = useMenu();
  const groups = groupsIn(state, team);
  if (groups.length < 2) return null;
  const chair = (seat: SeatId) => (
    <Chair key={seat} state={state} seat={seat} onPress={() => go(regroupPage(team, seat))} />
  );
  return (
    <>
      <p class="hint">{words.groupsHint}</p>
      <Groups groups={groups} chairs={(group) => group.map(chair)} />
    </>
  );
}

interface GroupsProps {
  readonly groups: Seating;
  readonly besides?: readonly SeatId[];
  chairs(group: readonly SeatId[]): ComponentChildren;
}

const Groups = ({ groups, besides, chairs }: GroupsProps) => (
  <div class={css.tables}>
    {groups.map(
      (group, index) =>
        group !== besides && (
          <fieldset key={index}>
            <legend>{words.group({ number: index + 1 })}</legend>
            {chairs(group)}
          </fieldset>
        ),
    )}
  </div>
);

function regroupPage({ id }: Team, seat: SeatId): Page {
  const groupsNow = (state: DriveState) =>
    teamsOf(state).flatMap((team) => (team.id === id ? groupsIn(state, team) : []));
  return drivePage(
    ({ state }) => organiser.moveTitle({ name: seatName(state, seat) }),
    ({ state }) => <Regroup state={state} groups={groupsNow(state)} seat={seat} />,
    (state) => groupsNow(state).length > 1 && groupsNow(state).flat().includes(seat),
  );
}

function Regroup({ state, groups, seat }: DriveProps & { groups: Seating; seat: SeatId }) {
  const { run, back } = useMenu();
  const from = groups.find((group) => group.includes(seat)) ?? [];
  async function move(to: readonly SeatId[], swap?: SeatId) {
    const moved = groups.map((group) => {
      const rest = group.filter((id) => id !== seat && id !== swap);
      if (group === to) return [...rest, seat];
      return group === from && swap ? [...rest, swap] : rest;
    });
    if (await run({ type: 'split-team', groups: moved })) back();
  }
  const chairs = (group: readonly SeatId[]) => (
    <>
      {group.map((other) => (
        <Chair
          key={other}
          state={state}
          seat={other}
          label={organiser.swapWith({ name: nameOf(state, other) })}
          onPress={() => void move(group, other)}
        />
      ))}
      {group.length < TABLE_SIZE && from.length > SMALLEST_GROUP && (
        <FreeChair onPress={() => void move(group)} />
      )}
    </>
  );
  return (
    <>
      <p class="hint">{words.regroupHint}</p>
      <Groups groups={groups} besides={from} chairs={chairs} />
    </>
  );
}
