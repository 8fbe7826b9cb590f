import type { View } from '@beetle/client';
import { isRolling, playsBeetle, type SeatId } from '@beetle/engine';
import { useContext, useEffect, useState } from 'preact/hooks';
import { roomPath } from '../navigation/paths.ts';
import { navigate } from '../navigation/router.ts';
import { storage } from '../platform/storage.ts';
import { knownRooms } from './known-rooms.ts';
import { lastRoom, seatedKey } from './seated.ts';
import { playersIn, rollsByHand } from './seats.ts';
import { RoomContext, RoomSession } from './session.ts';

interface Seated {
  /** The latest game that this device has been shown. */
  readonly seen: number;
  readonly seats: readonly SeatId[];
}

export function seatedIn(code: string): Seated | null {
  const [seen = 0, ...seats] = (storage.get(seatedKey(code)) ?? '').split(',').map(Number);
  const known = knownRooms().some((room) => room.code === code);
  return known && seats.length > 0 ? { seen, seats } : null;
}

/** Whether a newer game is under way in which this device must roll. One that all have left is not. */
function isAwaited(view: View, { seen, seats }: Seated): boolean {
  const { state, presence } = view;
  if (!state || !playsBeetle(state) || state.phase !== 'playing' || !state.game) return false;
  const you = { seats, host: false };
  const attended = presence !== null && (presence.host.online || presence.online.length > 0);
  const rolls = playersIn(view).some(
    (each) => isRolling(each) && rollsByHand(state, you, each.seat),
  );
  return state.game.number > seen && attended && rolls;
}

/** Draws nothing, but takes a device with a seat in this room back there when a game begins. */
export function Recall({ code }: { readonly code: string }) {
  const [seated] = useState(() => seatedIn(code));
  return seated && <Lookout code={code} seated={seated} />;
}

/** For a page that may be there for its own sake, such as a projector's: only if this tab came from a room. */
export function RecallToLastRoom() {
  const shown = useContext(RoomContext)?.code;
  const code = lastRoom.value;
  return code !== null && (shown ?? code) === code ? <Recall key={code} code={code} /> : null;
}

function Lookout({ code, seated }: { readonly code: string; readonly seated: Seated }) {
  const own = useContext(RoomContext);
  // With no token, so that someone who has wandered off does not count as present.
  const [room] = useState(() => own ?? new RoomSession(code, {}));
  useEffect(() => (own ? undefined : () => room.close()), []);
  const awaited = isAwaited(room.view, seated);
  useEffect(() => {
    if (!awaited) return;
    // A tab in the background waits until it is looked at: the game may be showing in another.
    const goBack = () => document.hidden || navigate(roomPath(code));
    goBack();
    document.addEventListener('visibilitychange', goBack);
    return () => document.removeEventListener('visibilitychange', goBack);
  }, [awaited]);
  return null;
}
