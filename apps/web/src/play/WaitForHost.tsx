import { useRoom } from '../state/room.ts';
import { room as words } from '../words/room.ts';

export function WaitForHost() {
  const { presence, you } = useRoom().view;
  if (you.seats.length === 0) return null;
  return (
    <p class="aside">{presence?.host.online === false ? words.hostAway : words.waitForHost}</p>
  );
}
