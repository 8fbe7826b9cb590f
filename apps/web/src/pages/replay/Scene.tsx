import { type BaseState, rulesOf } from '@beetle/engine';
import { replay } from '../../i18n/compiled/replay.ts';
import { room } from '../../i18n/compiled/room.ts';
import { table } from '../../i18n/compiled/table.ts';
import { classes } from '../../platform/classes.ts';
import * as boardCss from '../../play/board/board.module.css';
import type { Frame } from '../../play/odds/frames.ts';
import { badgesOf, RaceBar } from '../../play/odds/Race.tsx';
import { type GameRecord, isDrive, type RecordProps, winningTable } from '../../play/record.ts';
import { RecentRolls, RollStory } from '../../play/rolling/RollStory.tsx';
import { Wall } from '../../play/wall/Wall.tsx';
import { Name } from '../../room/Name.tsx';
import type { Playback } from './playback.ts';
import * as css from './Scene.module.css';

const NOBODY = { seats: [], host: false };

interface SceneProps extends RecordProps {
  readonly frame: Frame;
  readonly playback: Playback;
}

/** One moment at one table. A step is announced, but rolls that play by themselves are not. */
export function Scene({ state, record, frame: { game, chances }, playback }: SceneProps) {
  const over = playback.at === playback.last;
  const out = game.players.filter((player) => player.out).map(({ seat }) => seat);
  return (
    <div class={classes(boardCss.board, css.scene)}>
      <Wall
        layout="board"
        state={state}
        rules={rulesOf(game)}
        exhibits={game.players}
        turns={over ? [] : (game.waiting ?? [game.turn])}
        badges={chances ? badgesOf(chances) : undefined}
        isAbsent={(seat) => out.includes(seat)}
        tagsOf={({ seat }) => (out.includes(seat) ? [room.left] : [])}
      />
      {chances && <RaceBar state={state} chances={chances} />}
      <div class={boardCss.die}>
        <div class={css.replayStory} aria-live={playback.playing ? 'off' : 'polite'}>
          <RollStory layout="board" class={css.dieStory} state={state} you={NOBODY} game={game} />
        </div>
        <RecentRolls state={state} game={game} />
      </div>
      <div class={css.outcome} role="status">
        {(over || game.winner) && <p>{outcomeOf(state, record)}</p>}
      </div>
    </div>
  );
}

function outcomeOf(state: BaseState, record: GameRecord) {
  const { winner } = record;
  if (!winner) return table.noWinner;
  const name = <Name state={state} seat={winner.seat} />;
  return isDrive(record)
    ? replay.wonAt({ name, table: winningTable(record) + 1 })
    : replay.won({ name, turns: winner.turns });
}
