import { RoomCode } from '../../components/Invite.tsx';
import { Poster } from '../../components/Poster.tsx';
import { useRoom } from '../../state/room.ts';
import type { HallProps } from './props.ts';

/** How to join: large in the lobby, and small for latecomers once the games have begun. */
export function WayIn({ state }: HallProps) {
  const { link } = useRoom();
  return (
    <Poster state={state} class="way-in">
      {!state.game && (
        <>
          <RoomCode />
          <p class="room-link">{link}</p>
        </>
      )}
    </Poster>
  );
}
