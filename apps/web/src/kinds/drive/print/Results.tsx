import { type DriveState, hasTeams, resultsRows, teamRows } from '@beetle/engine';
import { useMemo } from 'preact/hooks';
import { print as words } from '../../../i18n/compiled/print.ts';
import { replay as replayWords } from '../../../i18n/compiled/replay.ts';
import { teams } from '../../../i18n/compiled/teams.ts';
import { terms } from '../../../i18n/compiled/terms.ts';
import { replayPath } from '../../../navigation/paths.ts';
import { classes } from '../../../platform/classes.ts';
import { useTitle } from '../../../platform/title.ts';
import { gamesToReplay } from '../../../play/replays.ts';
import { Banner } from '../../../room/Banner.tsx';
import { Recall } from '../../../room/Recall.tsx';
import { RoomProvider } from '../../../room/RoomProvider.tsx';
import { ToRoom } from '../../../room/ToRoom.tsx';
import { Link } from '../../../ui/Link.tsx';
import { Message } from '../../../ui/Message.tsx';
import { SaveWorkbook } from '../../../ui/SaveWorkbook.tsx';
import { useOwnAwards } from '../prize-giving.ts';
import { resultsFile, teamsFile } from '../results-file.ts';
import { PrintButton } from './Page.tsx';
import * as paperCss from './paper.module.css';
import * as css from './Results.module.css';
import { Sheet } from './Sheet.tsx';

/** A drive's results, kept up to date. An organiser who is here still counts as present. */
export function Results({ code }: { readonly code: string }) {
  useTitle(words.resultsTitle({ code }));
  return (
    <RoomProvider code={code} watch>
      {(state) =>
        state.kind === 'drive' ? <Page code={code} state={state} /> : <NoDrive code={code} />
      }
    </RoomProvider>
  );
}

export const NoDrive = ({ code }: { readonly code: string }) => (
  <Message heading={words.noDrive}>
    <p>{words.noDriveAdvice}</p>
    <ToRoom code={code} class="button" />
  </Message>
);

function Page({ code, state }: { readonly code: string; readonly state: DriveState }) {
  const { seats, left, results, totals, settings, phase, ballot, gallery, votingClosed } = state;
  const own = useOwnAwards(state);
  // Thousands of cells, none of which a roll changes.
  const sheet = useMemo(
    () => <Sheet code={code} state={state} own={own} />,
    [
      seats,
      left,
      results,
      totals,
      settings,
      phase,
      ballot,
      gallery,
      votingClosed,
      JSON.stringify(own),
    ],
  );
  return (
    <main class={paperCss.printable}>
      <div class={classes(paperCss.actions, paperCss.screenOnly)}>
        <Banner />
        <PrintButton />
        <a class="button" {...resultsFile(code, state)}>
          {terms.resultsCsv}
        </a>
        {hasTeams(state) && (
          <a class="button" {...teamsFile(code, state)}>
            {teams.csv}
          </a>
        )}
        <SaveWorkbook
          others={() => hasTeams(state) && { Teams: teamRows(state, Number) }}
          name={`beetle-${code}-results`}
          rows={() => resultsRows(state, { notes: true })}
          class="button"
        />
        <ToRoom code={code} class="button" />
      </div>
      <Recall code={code} />
      <ReplayLinks code={code} state={state} />
      {sheet}
    </main>
  );
}

/** A link to the replay of each game that has one. Paper has no use for them. */
function ReplayLinks({ code, state }: { readonly code: string; readonly state: DriveState }) {
  const games = gamesToReplay(state);
  if (games.length === 0) return null;
  return (
    <nav class={paperCss.screenOnly} aria-label={replayWords.replays}>
      <div class={css.links}>
        <b>{replayWords.replays}</b>
        {games.map((game) => (
          <Link key={game} to={replayPath(code, game)} class="button small">
            {terms.game({ number: game })}
          </Link>
        ))}
      </div>
    </nav>
  );
}
