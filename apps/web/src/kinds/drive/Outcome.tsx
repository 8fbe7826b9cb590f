import { beetleAt } from '@beetle/engine';
import { Alarm } from '../../fairness/Badge.tsx';
import { ReactionBar } from '../../play/cheering/Reactions.tsx';
import { Verdict } from '../../play/drawing/Review.tsx';
import {
  AfterGame,
  BestDrawn,
  DrawButtons,
  GalleryButton,
  NameButton,
} from '../../play/ending/AfterGame.tsx';
import { NoWinner, Victory } from '../../play/result/Victory.tsx';
import { useRoom } from '../../room/session.ts';
import { placesOf, tablesAt } from './hall.ts';
import type { DriveGameProps } from './props.ts';

/** How the game ended, and what is left to do with its drawings. */
export function Outcome({ state, game }: DriveGameProps) {
  const own = placesOf(game, useRoom().view.you.seats);
  const { number, winner } = game;
  return (
    <>
      <Alarm game={number} />
      <Winner state={state} game={game} />
      {winner && (
        <Verdict state={state} game={number} beetle={beetleAt(state, number, winner.seat)} />
      )}
      {state.settings.drawing &&
        tablesAt(own).map(([key, table]) => (
          <AfterGame key={key}>
            <DrawButtons state={state} game={table} />
            <NameButton state={state} game={table} />
            <GalleryButton state={state} game={table} />
            <BestDrawn state={state} game={table} />
          </AfterGame>
        ))}
      {own[0] && <ReactionBar state={state} seat={own[0].player.seat} />}
    </>
  );
}

/** The whole hall's "Beetle!", whichever table it came from. */
function Winner({ state, game }: DriveGameProps) {
  const { winner } = game;
  if (!winner) return <NoWinner />;
  const [place] = placesOf(game, [winner.seat]);
  // A winner who has since been removed is at no table.
  const at = place?.table ?? { ...game, players: [], turn: null, since: 0, recent: [] };
  return <Victory state={state} game={at} winner={winner} compact />;
}
