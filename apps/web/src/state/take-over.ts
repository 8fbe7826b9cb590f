import { useEffect, useState } from 'preact/hooks';
import { useRoom } from './room.ts';

/** True for a player once every host has been away for the grace period. */
export function useMayTakeOver(): boolean {
  const room = useRoom();
  const { you, presence, status, clockOffset } = room.view;
  const eligible = status === 'online' && !you.host && you.seats.length > 0;
  const at = (eligible && presence?.host.takeOverAt) || null;
  const [passed, setPassed] = useState<number | null>(null);
  useEffect(() => {
    if (at === null) return;
    const timer = setTimeout(() => setPassed(at), at - room.serverNow());
    return () => clearTimeout(timer);
  }, [at, clockOffset]);
  return at !== null && (passed === at || at <= room.serverNow());
}
