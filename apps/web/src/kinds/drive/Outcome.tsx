import { beetleAt } from '@beetle/engine';
import { Checked } from '../../fairness/Badge.tsx';
import { AfterGame } from '../../play/drawing/AfterGame.tsx';
import { Verdict } from '../../play/drawing/Review.tsx';
import { NoWinner, Victory } from '../../play/result/Victory.tsx';
import { useRoom } from '../../room/session.ts';
import { placesOf, tablesAt } from './hall.ts';
import type { DriveGameProps } from './props.ts';

/** How the game ended, and whether its dice were sound. */
export function Outcome({ state, game }: DriveGameProps) {
  const own = placesOf(game, useRoom().view.you.seats);
  const { number, winner } = game;
  return (
    <>
      <Winner state={state} game={game} />
      {winner && (
        <Verdict state={state} game={number} beetle={beetleAt(state, number, winner.seat)} />
      )}
      {state.settings.drawing &&
        tablesAt(own).map(([key, table]) => <AfterGame key={key} state={state} game={table} />)}
      <Checked game={number} />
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
