import { playerOf } from '@beetle/engine';
import { room as words } from '../../i18n/compiled/room.ts';
import { watchPath } from '../../navigation/paths.ts';
import { Play } from '../../play/board/Play.tsx';
import { Cheers } from '../../play/cheering/Cheers.tsx';
import { Commentary } from '../../play/commentary/Commentary.tsx';
import { Drawn } from '../../play/drawing/Drawn.tsx';
import { Studio } from '../../play/drawing/Studio.tsx';
import { Brief } from '../../play/ending/Brief.tsx';
import { ownPlayer } from '../../play/table.ts';
import { ComeBack } from '../../room/joining/ComeBack.tsx';
import { JoinForm } from '../../room/joining/JoinForm.tsx';
import { useRoom } from '../../room/session.ts';
import { Link } from '../../ui/Link.tsx';
import { Board } from './Board.tsx';
import { Ending } from './ending/Ending.tsx';
import { Rematch } from './ending/Rematch.tsx';
import { onlyTable } from './game-for.ts';
import { Latecomers } from './Latecomers.tsx';
import type { GameProps } from './props.ts';
import * as stageCss from './stage.module.css';

/** The game under way, or the last one's result. */
export const Game = ({ justBegun, ...props }: GameProps & { readonly justBegun: boolean }) => (
  <Drawn state={props.state}>
    {props.state.phase === 'playing' ? <UnderWay {...props} /> : <Over {...props} />}
    <GameStudio {...props} />
    <Cheers state={props.state} />
    <Commentary state={props.state} momentOf={onlyTable} justBegun={justBegun} />
  </Drawn>
);

function GameStudio({ state, game }: GameProps) {
  const player = ownPlayer(game, useRoom().view.you);
  return <Studio state={state} places={player ? [{ table: game, player }] : []} />;
}

function UnderWay(props: GameProps) {
  const player = ownPlayer(props.game, useRoom().view.you);
  return player ? (
    <Play {...props} player={player}>
      <Brief terms={props.game} />
      <Latecomers {...props} />
    </Play>
  ) : (
    <main class={stageCss.stage}>
      <Board {...props} />
      <Brief terms={props.game} />
      <Latecomers {...props} />
      <div class={stageCss.foot}>
        <NextGame {...props} />
      </div>
    </main>
  );
}

function Over(props: GameProps) {
  return (
    <main class={stageCss.stage}>
      <Ending {...props} />
      <div class={stageCss.foot}>
        <ComeBack state={props.state} />
        <NextGame {...props} />
      </div>
      <Rematch {...props} />
    </main>
  );
}

/** For someone outside the present game: the way into the next, or word that they are in it. */
function NextGame({ state, game }: GameProps) {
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
  return waiting && <p class="aside">{words.seatedForNext}</p>;
}
