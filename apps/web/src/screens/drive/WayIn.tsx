import { AddPlayer } from '../../components/AddPlayer.tsx';
import { ComeBack } from '../../components/ComeBack.tsx';
import { JoinForm } from '../../components/JoinForm.tsx';
import { Link } from '../../components/Link.tsx';
import type { DriveProps } from '../../components/props.ts';
import { watchPath } from '../../state/paths.ts';
import { useRoom } from '../../state/room.ts';
import { room as roomWords } from '../../words/room.ts';

/** Once the drive has begun: a first seat, another one, or the way back to one that was left. */
export function WayIn({ state }: DriveProps) {
  const { code, view } = useRoom();
  const { host, seats, left } = view.you;
  if (seats.length === 0 && !left?.length) {
    return (
      <JoinForm state={state} hint={roomWords.joinNext}>
        {!host && <Link to={watchPath(code)}>{roomWords.watch}</Link>}
      </JoinForm>
    );
  }
  return (
    <>
      <ComeBack lobby={state} />
      <AddPlayer state={state} />
    </>
  );
}
