import { APPLAUSE_MS } from '../../play/applause.ts';
import { useElapsed } from '../../state/elapsed.ts';
import { useRoom } from '../../state/room.ts';
import { table } from '../../words/table.ts';
import type { GameProps } from './props.ts';

export function PlayAgain({ state, game }: GameProps) {
  const room = useRoom();
  const ready = useElapsed(APPLAUSE_MS) && state.seats.length > 0 && room.canSend('start');
  const start = () => room.act({ type: 'start', game: game.number + 1 });
  return (
    <button type="button" class="button primary big" disabled={!ready} onClick={start}>
      {table.playAgain}
    </button>
  );
}
