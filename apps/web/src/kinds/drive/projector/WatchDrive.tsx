import { AWARDS, isOver, isScoring } from '@beetle/engine';
import { watch } from '../../../i18n/compiled/watch.ts';
import { useTitle } from '../../../platform/title.ts';
import { Cheers } from '../../../play/cheering/Cheers.tsx';
import { ReactionBar } from '../../../play/cheering/Reactions.tsx';
import { Passed } from '../../../play/drawing/Drawn.tsx';
import { RecallToLastRoom } from '../../../room/Recall.tsx';
import { useRoom } from '../../../room/session.ts';
import type { DriveProps } from '../props.ts';
import { useRollOffs } from '../roll-offs.ts';
import { Between } from './Between.tsx';
import { Cheer } from './Cheer.tsx';
import { Counting } from './Counting.tsx';
import { Gathering } from './Gathering.tsx';
import { Live } from './Live.tsx';
import { useCheered } from './moments.ts';
import { PrizeGiving } from './PrizeGiving.tsx';
import * as css from './WatchDrive.module.css';

/** An award that the organiser has called for cuts a winner's moment short. */
const GIVING: readonly string[] = AWARDS.filter((award) => award !== 'all');

/** A whole drive on a projector. */
export function WatchDrive({ state }: DriveProps) {
  useTitle(watch.title({ code: useRoom().code }));
  return (
    <>
      <Passed state={state}>
        <Phase state={state} />
      </Passed>
      <ReactionBar class={css.reactions} state={state} seat={null} />
      <Cheers state={state} />
      <RecallToLastRoom />
    </>
  );
}

function Phase({ state }: DriveProps) {
  const { game } = state;
  const cheered = useCheered();
  const rollOffs = useRollOffs(game?.number);
  if (!game) return <Gathering state={state} />;
  if (state.phase === 'playing') return <Live key={game.number} state={state} game={game} />;
  if (cheered === game.number && game.winner && !GIVING.includes(state.award))
    return <Cheer state={state} game={game} />;
  if (isScoring(state)) return <Counting state={state} game={game} />;
  if (isOver(state)) return <PrizeGiving state={state} />;
  return <Between state={state} game={game} rollOffs={rollOffs} />;
}
