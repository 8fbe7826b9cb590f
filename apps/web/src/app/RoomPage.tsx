import { useEffect, useState } from 'preact/hooks';
import { Banner } from '../components/Banner.tsx';
import { Lost } from '../components/Lost.tsx';
import { Waiting } from '../components/Message.tsx';
import { useAwake } from '../state/awake.ts';
import { useClaimCode } from '../state/claim.ts';
import { isHostOf } from '../state/known-rooms.ts';
import { closeMenu } from '../state/menu.ts';
import { Room, RoomContext, useRoom } from '../state/room.ts';
import { tokenFor } from '../state/tokens.ts';
import { wordRefusal } from '../words/refusals.ts';
import { room as words } from '../words/room.ts';
import { type RoomPageName, screenFor } from './kinds.ts';
import { useListing } from './listing.ts';
import { Overlay } from './Overlay.tsx';
import { TopBar } from './TopBar.tsx';

interface RoomPageProps {
  readonly code: string;
  readonly page: RoomPageName;
}

/** A host who watches still shows their token, so that nobody takes over from a projector. */
function enter({ code, page }: RoomPageProps): Room {
  const watch = page === 'watch';
  return new Room(code, watch && !isHostOf(code) ? {} : { token: tokenFor(code), watch });
}

/** Connects to a room for as long as it is shown, and hands over to the screens of its kind. */
export function RoomPage(props: RoomPageProps) {
  const [room] = useState(() => enter(props));
  useEffect(() => () => room.close(), [room]);
  useEffect(() => closeMenu, []);
  useAwake();
  return (
    <RoomContext.Provider value={room}>
      <Inside page={props.page} />
    </RoomContext.Provider>
  );
}

function Inside({ page }: Pick<RoomPageProps, 'page'>) {
  const { status, state, problem } = useRoom().view;
  const [claim, dropClaim] = useClaimCode();
  useListing(page === 'room');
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
      <Overlay state={state} page={page} claim={claim} onClaimed={dropClaim} />
    </div>
  );
}
