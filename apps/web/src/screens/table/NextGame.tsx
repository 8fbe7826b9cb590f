import { playerOf, type TableGame, type TableState } from '@beetle/engine';
import { JoinForm } from '../../components/JoinForm.tsx';
import { Link } from '../../components/Link.tsx';
import { useElapsed } from '../../state/hold-off.ts';
import { watchPath } from '../../state/paths.ts';
import { useRoom } from '../../state/room.ts';
import { room as words } from '../../words/room.ts';
import { table } from '../../words/table.ts';

/** Play again appears where Roll was, and a late tap must not sweep the result away. */
const APPLAUSE_MS = 1200;

/** For someone outside the present game: the way into the next, or word that they are in it. */
export function NextGame({ state }: { readonly state: TableState }) {
  const { code, view } = useRoom();
  const { seats } = view.you;
  if (seats.length === 0) {
    return (
      <JoinForm state={state} hint={words.joinNext}>
        <Link to={watchPath(code)}>{words.watch}</Link>
      </JoinForm>
    );
  }
  const inGame = seats.some((seat) => state.game && playerOf(state.game, seat));
  return inGame ? null : <p class="aside">{words.seatedForNext}</p>;
}

export function PlayAgain({ game }: { readonly game: TableGame }) {
  const room = useRoom();
  const ready = useElapsed(APPLAUSE_MS) && room.canSend('start');
  const start = () => room.act({ type: 'start', game: game.number + 1 });
  return (
    <button type="button" class="button primary big" disabled={!ready} onClick={start}>
      {table.playAgain}
    </button>
  );
}
