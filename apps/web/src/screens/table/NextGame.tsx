import { playerOf } from '@beetle/engine';
import { AddPlayer } from '../../components/AddPlayer.tsx';
import { JoinForm } from '../../components/JoinForm.tsx';
import { Link } from '../../components/Link.tsx';
import { Name } from '../../components/Name.tsx';
import { watchPath } from '../../state/paths.ts';
import { useRoom } from '../../state/room.ts';
import { room as words } from '../../words/room.ts';
import { table } from '../../words/table.ts';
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

/** Who has a seat but arrived too late for this game. */
export function Latecomers({ state, game }: GameProps) {
  const late = state.seats.filter(({ id }) => !playerOf(game, id));
  if (late.length === 0) return null;
  const names = late.map(({ id }) => <Name key={id} lobby={state} seat={id} />);
  return <p class="latecomers">{table.waiting(names)}</p>;
}
