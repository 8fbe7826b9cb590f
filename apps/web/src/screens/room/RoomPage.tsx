import { useEffect, useState } from 'preact/hooks';
import { Waiting } from '../../components/Message.tsx';
import { TopBar } from '../../components/TopBar.tsx';
import { useAwake } from '../../state/awake.ts';
import { Room, RoomContext, useRoom } from '../../state/room.ts';
import { tokenFor } from '../../state/tokens.ts';
import { wordRefusal } from '../../words/refusals.ts';
import { room as words } from '../../words/room.ts';
import { Lost } from '../Lost.tsx';
import { type RoomPageName, screenFor } from './kinds.ts';
import '../../styles/room.css';

interface RoomPageProps {
  readonly code: string;
  readonly page: RoomPageName;
}

/** Connects to a room for as long as it is shown, and hands over to the screens of its kind. */
export function RoomPage({ code, page }: RoomPageProps) {
  const [room] = useState(() => new Room(code, page === 'watch' ? {} : { token: tokenFor(code) }));
  useEffect(() => () => room.close(), [room]);
  useAwake();
  return (
    <RoomContext.Provider value={room}>
      <Inside page={page} />
    </RoomContext.Provider>
  );
}

function Inside({ page }: Pick<RoomPageProps, 'page'>) {
  const { status, state, problem } = useRoom().view;
  if (status === 'refused' && problem) {
    const heading = problem.code === 'no-room' ? words.noRoom : words.refused;
    return <Lost heading={heading} advice={wordRefusal(problem)} />;
  }
  if (!state) return <Waiting text={words.connecting} />;
  const Screen = screenFor(state.kind, page);
  return (
    <div class="room">
      <TopBar lobby={state} />
      <Banner />
      <Screen state={state} />
    </div>
  );
}

/** Lies over the top bar, so that nothing moves under a thumb when it appears. */
function Banner() {
  const { view, notice } = useRoom();
  const problem = notice ?? view.problem;
  const text = view.status === 'offline' ? words.offline : problem && wordRefusal(problem);
  return <div role="alert">{text && <p class="banner unhurried">{text}</p>}</div>;
}
