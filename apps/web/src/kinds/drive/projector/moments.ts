import { beetleAt, type RoomState, type SeatId } from '@beetle/engine';
import { useLayoutEffect, useState } from 'preact/hooks';
import { cue } from '../../../platform/sound/cues.ts';
import { useTimeout } from '../../../platform/timeout.ts';
import { useRoom } from '../../../room/session.ts';

const CHEER_MS = 6000;

/** The game whose winner still has the whole screen. No snapshot holds that. */
export function useCheered(): number | undefined {
  const room = useRoom();
  const [ending, setEnding] = useState<{ readonly game: number } | null>(null);
  useLayoutEffect(() => {
    return room.onEvent((event) => {
      if (event.type === 'won') cue('win');
      // The winner's drawing has the whole screen too, once the organiser has passed it.
      if (event.type === 'drawing-hidden' && !event.hidden && isWinners(room.view.state, event)) {
        setEnding({ game: event.game });
      }
      if (event.type === 'ended') setEnding({ game: event.game });
    });
  }, [room]);
  useTimeout(() => setEnding((now) => (now === ending ? null : now)), CHEER_MS, [ending]);
  return ending?.game;
}

function isWinners(
  state: RoomState | null,
  { game, seat }: { game: number; seat: SeatId },
): boolean {
  if (state?.kind !== 'drive' || state.game?.number !== game || !state.game.winner) return false;
  return beetleAt(state, game, seat) === beetleAt(state, game, state.game.winner.seat);
}
