import type { PlayState } from '@beetle/engine';
import { useElapsed } from '../../platform/timeout.ts';
import { useRoom } from '../../room/session.ts';

/** The next game's button appears where Roll was, and a late tap must not sweep the result away. */
export const APPLAUSE_MS = 1200;

interface StartButtonProps {
  readonly state: PlayState;
  readonly label: string;
  /** The fewest seats that make a game. */
  readonly least?: number;
}

export function StartButton({ state, label, least = 1 }: StartButtonProps) {
  const room = useRoom();
  const game = (state.game?.number ?? 0) + 1;
  const settled = useElapsed(APPLAUSE_MS) || game === 1;
  const ready = settled && state.seats.length >= least && room.canSend('start');
  const start = () => room.act({ type: 'start', game });
  return (
    <button type="button" class="button primary big" disabled={!ready} onClick={start}>
      {label}
    </button>
  );
}
