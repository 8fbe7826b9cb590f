import { beetleAt, type Face, type RoomState, type SeatId } from '@beetle/engine';
import { useLayoutEffect, useState } from 'preact/hooks';
import { cue } from '../../../platform/sound/cues.ts';
import { useTimeout } from '../../../platform/timeout.ts';
import { useRoom } from '../../../room/session.ts';

const CHEER_MS = 6000;

/** Each seat's last face in the roll-offs. */
export type RollOffFaces = ReadonlyMap<SeatId, Face | undefined>;

/** What no snapshot holds: the last roll-offs, and the game whose winner still has the whole screen. */
export function useEnding() {
  const room = useRoom();
  const [ending, setEnding] = useState<{ readonly game: number } | null>(null);
  const [settled, setRollOffs] = useState<RollOffFaces>(new Map());
  useLayoutEffect(() => {
    let rollOffs = new Map<SeatId, Face | undefined>();
    return room.onEvent((event) => {
      if (event.type === 'won') cue('win');
      // The winner's drawing has the whole screen too, once the organiser has passed it.
      if (event.type === 'drawing-hidden' && !event.hidden && isWinners(room.view.state, event)) {
        setEnding({ game: event.game });
      }
      if (event.type === 'roll-off') {
        for (const [at, seat] of event.seats.entries()) rollOffs.set(seat, event.faces[at]);
      }
      if (event.type === 'ended') setEnding({ game: event.game });
      // With paper players, the ties are settled only when the cards are in.
      if (event.type === 'seated' && rollOffs.size > 0) setRollOffs(rollOffs);
      if (event.type === 'started' || event.type === 'scored') setRollOffs(new Map());
      if (event.type === 'seated') rollOffs = new Map();
    });
  }, [room]);
  useTimeout(() => setEnding((now) => (now === ending ? null : now)), CHEER_MS, [ending]);
  return { cheered: ending?.game, rollOffs: settled };
}

function isWinners(
  state: RoomState | null,
  { game, seat }: { game: number; seat: SeatId },
): boolean {
  if (state?.kind !== 'drive' || state.game?.number !== game || !state.game.winner) return false;
  return beetleAt(state, game, seat) === beetleAt(state, game, state.game.winner.seat);
}
