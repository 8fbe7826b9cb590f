import type { RoomState } from '@beetle/engine';
import { useLayoutEffect } from 'preact/hooks';
import { listRoom, unlistRoom } from '../state/known-rooms.ts';
import { useRoom } from '../state/room.ts';

/** Keeps the home page's list true to what this device holds. A page that watches cannot tell. */
export function useListing(state: RoomState, knowsHoldings: boolean): void {
  const { code, view } = useRoom();
  const { you } = view;
  const held = [...you.seats, ...(you.left ?? [])];
  const names = [...state.seats, ...state.left]
    .filter(({ id }) => held.includes(id))
    .map(({ name }) => name);
  useLayoutEffect(() => {
    if (!knowsHoldings) return;
    if (you.host || names.length > 0) listRoom({ code, kind: state.kind, names, host: you.host });
    else unlistRoom(code);
  }, [state.kind, you.host, names.join('\n')]);
}
