import { desk as words } from '../../../i18n/compiled/desk.ts';
import { home } from '../../../i18n/compiled/home.ts';
import { deleteRoom } from '../../../room/deleting.ts';
import { useHosting } from '../../../room/hosting.ts';
import { useRoom } from '../../../room/session.ts';
import { ErrorLine } from '../../../ui/Message.tsx';
import type { DriveProps } from '../props.ts';

/** Until somebody has joined, a drive can move from the server to this device, with its settings. */
export function NoWifi({ state }: DriveProps) {
  const { code, onDevice } = useRoom();
  const { busy, error, host } = useHosting();
  if (onDevice || state.joins > 0) return null;
  const move = () =>
    host(
      { kind: 'drive', onDevice: true, ...state.settings, games: state.chosenGames },
      () => void deleteRoom(code),
    );
  return (
    <div>
      <p class="hint">{words.noWifi}</p>
      <button type="button" class="button small" disabled={busy} onClick={move}>
        {home.paperDrive}
      </button>
      <ErrorLine>{error}</ErrorLine>
    </div>
  );
}
