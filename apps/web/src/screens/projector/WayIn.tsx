import { RoomCode } from '../../components/Invite.tsx';
import { whyClosed } from '../../components/JoinForm.tsx';
import { QrCode } from '../../components/QrCode.tsx';
import { useRoom } from '../../state/room.ts';
import { watch } from '../../words/watch.ts';
import type { HallProps } from './props.ts';

/** How to join: large in the lobby, and small for latecomers once the games have begun. */
export function WayIn({ state }: HallProps) {
  const { link, view } = useRoom();
  const closed = whyClosed(state, { ...view.you, host: false });
  return (
    <section class="card way-in">
      <h2>{closed ? watch.scanToWatch : watch.scan}</h2>
      <div class="frame">
        <QrCode text={link} />
      </div>
      {!state.game && (
        <>
          <RoomCode />
          <p class="room-link">{link}</p>
        </>
      )}
    </section>
  );
}
