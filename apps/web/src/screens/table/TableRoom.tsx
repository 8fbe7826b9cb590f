import type { TableState } from '@beetle/engine';
import { ComeBack } from '../../components/ComeBack.tsx';
import { Commentary } from '../../play/Commentary.tsx';
import { Play } from '../../play/Play.tsx';
import { useLanding } from '../../state/landing.ts';
import { useRoom } from '../../state/room.ts';
import { ownPlayer, rollsByHand } from '../../state/table.ts';
import { useTitle } from '../../state/title.ts';
import { room as roomWords } from '../../words/room.ts';
import { table } from '../../words/table.ts';
import { Board } from './Board.tsx';
import { Latecomers } from './Latecomers.tsx';
import { Lobby } from './Lobby.tsx';
import { NextGame } from './NextGame.tsx';
import { PlayAgain } from './PlayAgain.tsx';
import type { GameProps } from './props.ts';
import { Result } from './Result.tsx';

/** A single table, for its host, its players and anyone who might take a seat. */
export function TableRoom({ state }: { readonly state: TableState }) {
  const { code, view } = useRoom();
  const { game, phase, paused } = state;
  const myTurn = !paused && rollsByHand(state, view.you, game?.turn ?? null);
  useTitle(myTurn ? table.yourTurn : roomWords.title(code));
  useLanding([phase, game?.number, view.you.seats].join());
  const Screen = phase === 'playing' ? UnderWay : Over;
  return (
    <>
      {game ? <Screen state={state} game={game} /> : <Lobby state={state} />}
      <Commentary lobby={state} />
    </>
  );
}

function UnderWay(props: GameProps) {
  const player = ownPlayer(props.game, useRoom().view.you);
  return player ? (
    <Play {...props} player={player}>
      <Latecomers {...props} />
    </Play>
  ) : (
    <main class="stage">
      <Board {...props} />
      <Latecomers {...props} />
      <div class="stage-foot">
        <NextGame {...props} />
      </div>
    </main>
  );
}

function Over(props: GameProps) {
  const { host, seats } = useRoom().view.you;
  return (
    <main class="stage">
      <Result {...props} />
      <div class="stage-foot">
        <ComeBack lobby={props.state} />
        <NextGame {...props} />
        {(host || seats.length > 0) && <PlayAgain {...props} />}
      </div>
    </main>
  );
}
