import type { TableState } from '@beetle/engine';
import { useRoom } from '../../state/room.ts';
import { ownPlayer } from '../../state/table.ts';
import { useTitle } from '../../state/title.ts';
import { room as roomWords } from '../../words/room.ts';
import { table } from '../../words/table.ts';
import { Announcer } from './Announcer.tsx';
import { Board } from './Board.tsx';
import { Lobby } from './Lobby.tsx';
import { NextGame, PlayAgain } from './NextGame.tsx';
import { Play } from './Play.tsx';
import { Result } from './Result.tsx';

/** A single table, for its host, its players and anyone who might take a seat. */
export function TableRoom({ state }: { readonly state: TableState }) {
  const { code, view } = useRoom();
  const myTurn = view.you.seats.some((seat) => seat === state.game?.turn);
  useTitle(myTurn ? table.yourTurn : roomWords.title(code));
  return (
    <>
      <Phase state={state} />
      <Announcer state={state} />
    </>
  );
}

function Phase({ state }: { readonly state: TableState }) {
  const { you } = useRoom().view;
  const { game } = state;
  if (!game) return <Lobby state={state} />;
  const playing = state.phase === 'playing';
  const player = playing && ownPlayer(game, you);
  if (player) return <Play state={state} game={game} player={player} />;
  return (
    <main class="stage">
      {playing ? <Board state={state} game={game} /> : <Result state={state} game={game} />}
      <div class="stage-foot">
        <NextGame state={state} />
        {!playing && (you.host || you.seats.length > 0) && <PlayAgain game={game} />}
      </div>
    </main>
  );
}
