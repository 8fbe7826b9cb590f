import { isOver, isScoring, MAX_DRIVE_GAMES } from '@beetle/engine';
import { drive as words } from '../../i18n/compiled/drive.ts';
import { terms } from '../../i18n/compiled/terms.ts';
import { useElapsed } from '../../platform/timeout.ts';
import { APPLAUSE_MS, StartButton } from '../../play/lobby/StartButton.tsx';
import { useRoom } from '../../room/session.ts';
import { gamesBegun, hasPaperPlayers } from './hall.ts';
import { PauseButton } from './PauseButton.tsx';
import { SkipButton } from './paper/Collecting.tsx';
import { StopButton } from './paper/StopButton.tsx';
import type { DriveProps } from './props.ts';

export const MIN_PLAYERS = 2;

/** The one thing that an organiser does next. */
export function MainAction({ state }: DriveProps) {
  const { game } = state;
  if (game && state.phase === 'playing') {
    const pause = <PauseButton state={state} class="button big" />;
    if (!hasPaperPlayers(game)) return pause;
    return (
      <>
        <StopButton state={state} game={game} />
        {state.paused && pause}
      </>
    );
  }
  if (isScoring(state)) return <SkipButton state={state} />;
  if (isOver(state)) return <AddGame state={state} />;
  const label = words.startGame({ game: gamesBegun(state) + 1 });
  return <StartButton state={state} label={label} least={MIN_PLAYERS} />;
}

function AddGame({ state }: DriveProps) {
  const room = useRoom();
  const games = state.results.length + 1;
  const ready = useElapsed(APPLAUSE_MS) && games <= MAX_DRIVE_GAMES && room.canSend('configure');
  const add = () => room.act({ type: 'configure', games, once: true });
  return (
    <button type="button" class="button big" disabled={!ready} onClick={add}>
      {terms.addGame}
    </button>
  );
}
