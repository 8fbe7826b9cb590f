import { drive as words } from '../../i18n/compiled/drive.ts';
import { table } from '../../i18n/compiled/table.ts';
import { useRoom } from '../../room/session.ts';
import { useHoldOff } from '../../ui/hold-off.ts';
import type { DriveProps } from './props.ts';

export function PauseButton({ state, ...look }: DriveProps & { readonly class: string }) {
  const room = useRoom();
  const { once } = useHoldOff();
  const toggle = () => room.canSend('pause') && room.act({ type: 'pause', paused: !state.paused });
  return (
    <button type="button" {...look} onClick={() => once(toggle)}>
      {state.paused ? table.resume : words.pause}
    </button>
  );
}
