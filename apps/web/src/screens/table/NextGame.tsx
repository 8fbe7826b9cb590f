import { playerOf } from '@beetle/engine';
import { AddPlayer } from '../../components/AddPlayer.tsx';
import { JoinForm } from '../../components/JoinForm.tsx';
import { Link } from '../../components/Link.tsx';
import { watchPath } from '../../state/paths.ts';
import { useRoom } from '../../state/room.ts';
import { room as words } from '../../words/room.ts';
import type { GameProps } from './props.ts';

/** For someone outside the present game: the way into the next, or word that they are in it. */
export function NextGame({ state, game }: GameProps) {
  const { code, view } = useRoom();
  const { seats, left } = view.you;
  if (seats.length === 0 && !left?.length) {
    return (
      <JoinForm state={state} hint={words.joinNext}>
        <Link to={watchPath(code)}>{words.watch}</Link>
      </JoinForm>
    );
  }
  const waiting = seats.length > 0 && !seats.some((seat) => playerOf(game, seat));
  return (
    <>
      {waiting && <p class="aside">{words.seatedForNext}</p>}
      {state.phase === 'finished' && <AddPlayer state={state} />}
    </>
  );
}
