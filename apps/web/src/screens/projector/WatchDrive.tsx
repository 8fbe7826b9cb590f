import { isOver } from '@beetle/engine';
import { useRoom } from '../../state/room.ts';
import { useTitle } from '../../state/title.ts';
import { watch } from '../../words/watch.ts';
import { Between } from './Between.tsx';
import { Cheer } from './Cheer.tsx';
import { Finale } from './Finale.tsx';
import { Gathering } from './Gathering.tsx';
import { Live } from './Live.tsx';
import { useEnding } from './moments.ts';
import type { HallProps } from './props.ts';

/** A whole drive on a projector. */
export function WatchDrive({ state }: HallProps) {
  useTitle(watch.title(useRoom().code));
  const { ending, cheering } = useEnding();
  const { game } = state;
  if (!game) return <Gathering state={state} />;
  if (state.phase === 'playing') return <Live key={game.number} state={state} game={game} />;
  const seen = ending?.game === game.number ? ending : null;
  if (seen && cheering && game.winner) return <Cheer state={state} game={game} />;
  if (isOver(state)) return <Finale state={state} />;
  return <Between state={state} game={game} rollOffs={seen?.rollOffs} />;
}
