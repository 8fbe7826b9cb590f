import type { View } from '@beetle/client';
import { hostOverdueAt } from '@beetle/engine';
import { useState } from 'preact/hooks';
import { useTimeout } from '../platform/timeout.ts';
import { useRoom } from './session.ts';

function takeOverAt({ state, presence, awakeSince }: View): number | null {
  if (!state || !presence) return null;
  const { seats, graceMs, takeOverAt: away } = presence.host;
  const times = [away ?? [], hostOverdueAt(state, seats, { awakeSince, graceMs }) ?? []].flat();
  return times.length > 0 ? Math.min(...times) : null;
}

/** True for a player once the hosts have been away, or kept a game waiting, for the grace period. */
export function useMayTakeOver(): boolean {
  const room = useRoom();
  const { you, status, clockOffset } = room.view;
  const eligible = status === 'online' && !you.host && you.seats.length > 0;
  const at = eligible ? takeOverAt(room.view) : null;
  const [passed, setPassed] = useState<number | null>(null);
  useTimeout(() => setPassed(at), at === null ? null : at - room.serverNow(), [at, clockOffset]);
  return at !== null && (passed === at || at <= room.serverNow());
}
