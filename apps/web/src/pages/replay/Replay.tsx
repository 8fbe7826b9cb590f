import type { Answer } from '@beetle/client';
import { LOG_VERSION, playsBeetle, type RoomState } from '@beetle/engine';
import type { Transcript } from '@beetle/protocol';
import type { ComponentChildren } from 'preact';
import { useEffect, useMemo, useState } from 'preact/hooks';
import { common } from '../../i18n/compiled/common.ts';
import { replay as words } from '../../i18n/compiled/replay.ts';
import { room } from '../../i18n/compiled/room.ts';
import { wordRefusal } from '../../i18n/refusal.ts';
import { replayPath, watchPath } from '../../navigation/paths.ts';
import { useTitle } from '../../platform/title.ts';
import { gamesIn } from '../../play/record.ts';
import { Lost } from '../../room/joining/Lost.tsx';
import { Recall } from '../../room/Recall.tsx';
import { RoomContext, RoomSession } from '../../room/session.ts';
import { ToRoom } from '../../room/ToRoom.tsx';
import { reloadOnce } from '../../transport/reloading.ts';
import { askRoom } from '../../transport/rooms.ts';
import { Link } from '../../ui/Link.tsx';
import { Message, Waiting } from '../../ui/Message.tsx';
import { Theatre } from './Theatre.tsx';

interface ReplayProps {
  readonly code: string;
  readonly game: number;
}

/**
 * A finished game. Its play comes from the transcript, and its names and drawings from the room as
 * it is now, so that whatever a host takes down goes at once.
 */
export function Replay({ code, game }: ReplayProps) {
  // With no token, so that someone who has wandered off does not count as present.
  const [session] = useState(() => new RoomSession(code, {}));
  useEffect(() => () => session.close(), []);
  useTitle(words.title({ code, game }));
  const { status, state, refusal } = session.view;
  const page = useMemo(
    () => state && <Fetched code={code} game={game} state={state} />,
    [game, ...shownOf(state)],
  );
  if (status === 'refused' && refusal) {
    const heading = refusal.code === 'no-room' ? room.noRoom : words.failed;
    return <Lost heading={heading} advice={wordRefusal(refusal)} />;
  }
  return (
    <RoomContext.Provider value={session}>
      <Recall code={code} />
      {page ?? <Waiting text={words.fetching} />}
    </RoomContext.Provider>
  );
}

/** What a replay takes from the room. The rolls of a later game change none of it. */
function shownOf(state: RoomState | null): unknown[] {
  if (!state || !playsBeetle(state)) return [state];
  return [state.seats, state.left, state.looks, state.gallery, state.settings];
}

/** A game that is not there is answered with the first, which says what games there are. */
async function fetchGame(code: string, game: number): Promise<Answer<Transcript>> {
  const answer = await askRoom(code, (rooms, its) => rooms.transcript(its, { game, brief: true }));
  if (answer.ok || answer.code !== 'not-found') return answer;
  if (game !== 1) return fetchGame(code, 1);
  return { ok: true, value: { format: 1, room: code, commits: [] } };
}

function Fetched({ code, game, state }: ReplayProps & { readonly state: RoomState }) {
  // One game stays until the next has come, so that the list of games keeps the focus.
  const [shown, show] = useState<{ game: number; answer: Answer<Transcript> } | null>(null);
  const answer = shown?.answer;
  useEffect(() => {
    let wanted = shown?.game !== game;
    if (wanted) void fetchGame(code, game).then((answer) => wanted && show({ game, answer }));
    else if (answer?.ok && answer.value.format > LOG_VERSION) reloadOnce();
    return () => {
      wanted = false;
    };
  }, [shown, game]);
  const retry = (
    <button type="button" class="button primary" onClick={() => show(null)}>
      {common.tryAgain}
    </button>
  );
  if (!shown || !answer) return <Waiting text={words.fetching} />;
  if (answer.ok) {
    return (
      <Found
        transcript={{ ...answer.value, room: code }}
        state={state}
        game={shown.game}
        chosen={game}
        retry={retry}
      />
    );
  }
  return (
    <Message heading={words.failed}>
      <p>{wordRefusal(answer)}</p>
      {retry}
      <ToRoom code={code} class="button quiet" />
    </Message>
  );
}

interface FoundProps {
  readonly transcript: Transcript;
  readonly state: RoomState;
  readonly game: number;
  readonly chosen: number;
  readonly retry: ComponentChildren;
}

function Found({ transcript, state, game, chosen, retry }: FoundProps) {
  const { room: code, commits, winners = [] } = transcript;
  const record = useMemo(
    () => gamesIn(commits).find(({ started }) => started.game === game),
    [commits, game],
  );
  if (record?.ended && playsBeetle(state)) {
    return <Theatre code={code} state={state} record={record} winners={winners} game={chosen} />;
  }
  return (
    <Message heading={record ? words.unfinished({ game }) : words.noGame({ game })}>
      <p>{record ? words.unfinishedAdvice : words.noGameAdvice}</p>
      {record && retry}
      {record && (
        <Link to={watchPath(code)} class="button">
          {words.watchLive}
        </Link>
      )}
      {winners.length > 0 && (
        <Link to={replayPath(code, winners.length)} class="button">
          {words.latest({ game: winners.length })}
        </Link>
      )}
      <ToRoom code={code} class="button quiet" />
    </Message>
  );
}
