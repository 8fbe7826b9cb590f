import type { RoomState } from '@beetle/engine';
import { playsBeetle, rulesOf } from '@beetle/engine';
import type { ComponentChildren } from 'preact';
import { useEffect, useLayoutEffect, useState } from 'preact/hooks';
import { artOf } from '../art/creatures.ts';
import { useLooks } from '../art/look.ts';
import { common } from '../i18n/compiled/common.ts';
import { room as words } from '../i18n/compiled/room.ts';
import { wordRefusal } from '../i18n/refusal.ts';
import { HOME_PATH, isOnDevice } from '../navigation/paths.ts';
import { useElapsed } from '../platform/timeout.ts';
import { wearTypeface } from '../platform/typeface/typeface.ts';
import { Link } from '../ui/Link.tsx';
import { Message, Waiting } from '../ui/Message.tsx';
import { Lost } from './joining/Lost.tsx';
import { isHostOf } from './known-rooms.ts';
import { useSeatedNote } from './seated.ts';
import { RoomContext, RoomSession } from './session.ts';
import { tokenFor } from './tokens.ts';
import { storageWords } from './trouble.ts';
import { Unsaved } from './unsaved/Unsaved.tsx';

interface RoomProviderProps {
  readonly code: string;
  /** The page only looks on, and takes no seat. */
  readonly watch: boolean;
  readonly children: (state: RoomState) => ComponentChildren;
}

/** A host who watches still shows their token, so that nobody takes over from a projector. */
const enter = (code: string, watch: boolean): RoomSession =>
  new RoomSession(
    code,
    watch && !isHostOf(code) && !isOnDevice(code) ? {} : { token: tokenFor(code), watch },
  );

/** Connects to a room for as long as it is shown. Its child is drawn once the state has arrived. */
export function RoomProvider({ code, watch, children }: RoomProviderProps) {
  const [room] = useState(() => enter(code, watch));
  useEffect(() => () => room.close(), [room]);
  useSeatedNote(code, room.view, watch);
  const { status, state, refusal } = room.view;
  if (status === 'refused' && refusal) {
    const heading = refusal.code === 'no-room' ? words.noRoom : words.refused;
    return (
      <>
        <Lost
          heading={heading}
          advice={
            refusal.code === 'no-room' && room.onDevice ? words.notOnDevice : wordRefusal(refusal)
          }
        />
        {refusal.code === 'no-room' && <Unsaved room={room} ending={refusal} />}
      </>
    );
  }
  if (!state) return <Finding code={code} kept={room.unsaved.length} />;
  return (
    <RoomContext.Provider value={room}>
      <Looks state={state} />
      {children(state)}
      <Unsaved room={room} />
    </RoomContext.Provider>
  );
}

const PATIENCE_MS = 5000;

/** A wait that goes on gets its reason, and a way out. */
function Finding({ code, kept }: { readonly code: string; readonly kept: number }) {
  const isLate = useElapsed(PATIENCE_MS);
  const trouble = storageWords(code) ?? (isLate && words.unanswered);
  if (!trouble) return <Waiting text={words.connecting} />;
  return (
    <Message heading={words.connecting}>
      <p role="status" data-waiting>
        {trouble}
      </p>
      {kept > 0 && <p>{words.keptHere({ count: kept })}</p>}
      <Link to={HOME_PATH}>{common.goHome}</Link>
    </Message>
  );
}

function Looks({ state }: { readonly state: RoomState }) {
  useLooks(state);
  // The next game's creature is fetched before it is needed.
  if (playsBeetle(state)) artOf(rulesOf(state.settings));
  useLayoutEffect(wearTypeface, [state.phase]);
  return null;
}
