import type { DriveState } from '@beetle/engine';
import { useEffect, useMemo, useState } from 'preact/hooks';
import { Banner } from '../../components/Banner.tsx';
import { Link } from '../../components/Link.tsx';
import { Lost } from '../../components/Lost.tsx';
import { Message, Waiting } from '../../components/Message.tsx';
import { urlOf } from '../../state/base.ts';
import { isHostOf } from '../../state/known-rooms.ts';
import { csvPath, roomPath } from '../../state/paths.ts';
import { Room, RoomContext } from '../../state/room.ts';
import { useTitle } from '../../state/title.ts';
import { tokenFor } from '../../state/tokens.ts';
import { print as words } from '../../words/print.ts';
import { wordRefusal } from '../../words/refusals.ts';
import { room as roomWords } from '../../words/room.ts';
import { PrintButton } from './PrintButton.tsx';
import { ReplayLinks } from './ReplayLinks.tsx';
import { Sheet } from './Sheet.tsx';

/** A drive's results, kept up to date. An organiser who is here still counts as present. */
export function Results({ code }: { readonly code: string }) {
  const [room] = useState(
    () => new Room(code, isHostOf(code) ? { token: tokenFor(code), watch: true } : {}),
  );
  useEffect(() => () => room.close(), [room]);
  useTitle(words.resultsTitle(code));
  const { status, state, problem } = room.view;
  if (status === 'refused' && problem) {
    const heading = problem.code === 'no-room' ? roomWords.noRoom : roomWords.refused;
    return <Lost heading={heading} advice={wordRefusal(problem)} />;
  }
  if (!state) return <Waiting text={roomWords.connecting} />;
  if (state.kind !== 'drive') return <NoDrive code={code} />;
  return (
    <RoomContext.Provider value={room}>
      <Page code={code} state={state} />
    </RoomContext.Provider>
  );
}

const ToRoom = ({ code }: { readonly code: string }) => (
  <Link to={roomPath(code)} class="button">
    {words.toRoom}
  </Link>
);

const NoDrive = ({ code }: { readonly code: string }) => (
  <Message heading={words.noDrive}>
    <p>{words.noDriveAdvice}</p>
    <ToRoom code={code} />
  </Message>
);

function Page({ code, state }: { readonly code: string; readonly state: DriveState }) {
  const { seats, left, results, settings, phase } = state;
  // Thousands of cells, none of which a roll changes.
  const sheet = useMemo(
    () => <Sheet code={code} state={state} />,
    [seats, left, results, settings, phase],
  );
  return (
    <main class="printable">
      <div class="print-actions screen-only">
        <Banner />
        <PrintButton />
        <a class="button" href={urlOf(csvPath(code))} download="">
          {words.csv}
        </a>
        <ToRoom code={code} />
      </div>
      <ReplayLinks code={code} games={results.length} />
      {sheet}
    </main>
  );
}
