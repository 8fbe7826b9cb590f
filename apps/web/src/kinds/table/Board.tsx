import { rulesOf } from '@beetle/engine';
import { switches } from '../../platform/switches.ts';
import * as boardCss from '../../play/board/board.module.css';
import { Prompts } from '../../play/board/Prompts.tsx';
import { WhoseTurn } from '../../play/board/WhoseTurn.tsx';
import { ReactionBar } from '../../play/cheering/Reactions.tsx';
import { hidersAt } from '../../play/drawing/Hiding.tsx';
import { useLiveOdds } from '../../play/odds/Race.tsx';
import type { TableProps } from '../../play/props.ts';
import { throwsAt } from '../../play/rolling/RollBadge.tsx';
import { LatestRoll, RecentRolls } from '../../play/rolling/RollStory.tsx';
import { Gallery } from '../../play/wall/Gallery.tsx';
import { useRoom } from '../../room/session.ts';

/** The game as an onlooker sees it: every beetle the same size. */
export function Board({ state, game }: TableProps) {
  const { you } = useRoom().view;
  const odds = useLiveOdds({ state, game }, switches.odds.isOn());
  return (
    <div class={boardCss.board}>
      <WhoseTurn state={state} game={game} />
      <Prompts state={state} game={game} />
      <Gallery
        layout="board"
        state={state}
        rules={rulesOf(game)}
        exhibits={game.players}
        turns={game.waiting ?? [game.turn]}
        badges={odds.badges}
        hasShelf
        throws={throwsAt(game)}
        tools={you.host ? hidersAt({ state, game }) : undefined}
      />
      {odds.bar}
      <div class={boardCss.die}>
        <LatestRoll layout="board" state={state} game={game} />
        <RecentRolls state={state} game={game} />
        <ReactionBar state={state} seat={you.seats[0] ?? null} />
      </div>
    </div>
  );
}
