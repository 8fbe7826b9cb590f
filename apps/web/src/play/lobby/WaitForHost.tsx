import { room as words } from '../../i18n/compiled/room.ts';
import { useRoom } from '../../room/session.ts';

export function WaitForHost() {
  const { presence, you } = useRoom().view;
  if (you.seats.length === 0) return null;
  return (
    <p class="aside">{presence?.host.online === false ? words.hostAway : words.waitForHost}</p>
  );
}
