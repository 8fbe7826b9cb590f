import { hasTeams, isOver, MAX_DRIVE_GAMES, type Seat } from '@beetle/engine';
import { organiser as words } from '../../../i18n/compiled/organiser.ts';
import { teams } from '../../../i18n/compiled/teams.ts';
import { terms } from '../../../i18n/compiled/terms.ts';
import { printPath, resultsPath } from '../../../navigation/paths.ts';
import { urlOf } from '../../../platform/base.ts';
import { DrawingsRow } from '../../../play/menu/Drawings.tsx';
import { PauseRow, PlaySeatRows } from '../../../play/menu/GameRows.tsx';
import { confirmPage } from '../../../room/menu/confirm.tsx';
import { forHosts, useMenu } from '../../../room/menu/context.ts';
import { Group, LinkRow, PageRow, Pair, Row, Status } from '../../../room/menu/Row.tsx';
import { useRoom } from '../../../room/session.ts';
import { gamesBegun, gamesInAll } from '../hall.ts';
import { cardsPath } from '../print/cards-path.ts';
import { useHushed } from '../prize-giving.ts';
import type { DriveProps } from '../props.ts';
import { resultsFile, teamsFile } from '../results-file.ts';
import { AwardsRow } from './Awards.tsx';
import { HelpersRow } from './Helpers.tsx';
import { movePage } from './Move.tsx';
import { PaperScoresRow, PaperSeatRows } from './paper.tsx';
import { rehearsePage } from './Rehearse.tsx';
import { seatingOf } from './seating.ts';
import { TeamSeatRow } from './Teams.tsx';
import { TogetherRows } from './Together.tsx';

export const RehearseRow = () => (
  <PageRow icon="robot" label={words.rehearse} hint={words.rehearseHint} to={rehearsePage} />
);

export const OrganiserRows = ({ state }: DriveProps) => (
  <>
    <PauseRow state={state} />
    <Length state={state} />
    <PaperScoresRow state={state} />
    {state.seats.some(({ paper }) => paper) && <HelpersRow />}
    <DrawingsRow />
    <AwardsRow />
    <RehearseRow />
  </>
);

/** Making the drive longer on the night. */
function Length({ state }: DriveProps) {
  const room = useRoom();
  const { run } = useMenu();
  const begun = gamesBegun(state);
  const games = gamesInAll(state);
  const playing = state.phase === 'playing';
  return (
    <Pair>
      <Row
        icon="add"
        label={terms.addGame}
        idle={games >= MAX_DRIVE_GAMES || !room.canSend('configure')}
        onPress={() => run({ type: 'configure', games: games + 1, once: true })}
      />
      <Status>
        {playing ? words.playing({ game: begun, games }) : words.played({ played: begun, games })}
      </Status>
    </Pair>
  );
}

export function FinishRow({ state }: DriveProps) {
  const begun = gamesBegun(state);
  if (begun === 0 || begun >= state.settings.games) return null;
  const finish = confirmPage({
    question: { ...words.askFinish, title: words.askFinish.title({ game: begun }) },
    command: { type: 'configure', games: begun, once: true },
    allowed: (now) =>
      forHosts(now) && now.state.kind === 'drive' && gamesBegun(now.state) === begun,
  });
  const label = state.phase === 'playing' ? words.finishAfter : words.finishNow;
  return <PageRow icon="crown" label={label} danger to={finish} />;
}

export function DriveSeatRows({ state, seat }: DriveProps & { readonly seat: Seat }) {
  const table = seatingOf(state).findIndex((seats) => seats.includes(seat.id)) + 1;
  return (
    <>
      {table > 0 && !isOver(state) && <Status>{words.sitsAt({ table })}</Status>}
      <PageRow icon="swap" label={words.move} to={movePage(seat.id)} />
      <TeamSeatRow state={state} seat={seat} />
      <TogetherRows state={state} seat={seat.id} />
      <PaperSeatRows state={state} seat={seat} />
      <PlaySeatRows state={state} seat={seat} />
    </>
  );
}

export function PaperLinks({ state }: DriveProps) {
  const { code } = useRoom();
  if (useHushed(state)) return null;
  return (
    <Group title={words.paper}>
      <LinkRow icon="crown" href={urlOf(resultsPath(code))} label={terms.results} />
      <LinkRow icon="down" label={terms.resultsCsv} {...resultsFile(code, state)} />
      {hasTeams(state) && <LinkRow icon="down" label={teams.csv} {...teamsFile(code, state)} />}
      <LinkRow icon="flag" href={urlOf(printPath(code))} label={terms.pack} />
      <LinkRow icon="pencil" href={urlOf(cardsPath(state.settings))} label={terms.cards} />
    </Group>
  );
}
