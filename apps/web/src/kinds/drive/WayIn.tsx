import { room as roomWords } from '../../i18n/compiled/room.ts';
import { watchPath } from '../../navigation/paths.ts';
import { AddPlayer } from '../../room/joining/AddPlayer.tsx';
import { ComeBack } from '../../room/joining/ComeBack.tsx';
import { JoinForm } from '../../room/joining/JoinForm.tsx';
import { useRoom } from '../../room/session.ts';
import { Link } from '../../ui/Link.tsx';
import { ListedNames } from './paper/ListedNames.tsx';
import type { DriveProps } from './props.ts';

/** Once the drive has begun: a first seat, another one, or the way back to one that was left. */
export function WayIn({ state }: DriveProps) {
  const { code, view } = useRoom();
  const { host, seats, left } = view.you;
  if (seats.length === 0 && !left?.length) {
    return (
      <>
        <ListedNames state={state} />
        <JoinForm state={state} hint={roomWords.joinNext}>
          {!host && <Link to={watchPath(code)}>{roomWords.watch}</Link>}
        </JoinForm>
      </>
    );
  }
  return (
    <>
      <ComeBack state={state} />
      <AddPlayer state={state} />
      <ListedNames state={state} />
    </>
  );
}
