import { fullSizeOf, leaderIn, rulesOf } from '@beetle/engine';
import type { ComponentChildren } from 'preact';
import { lookClass } from '../../../art/look.ts';
import { drive as words } from '../../../i18n/compiled/drive.ts';
import { table } from '../../../i18n/compiled/table.ts';
import { terms } from '../../../i18n/compiled/terms.ts';
import { classes } from '../../../platform/classes.ts';
import { gameWords } from '../../../room/creature-words.ts';
import { Name } from '../../../room/Name.tsx';
import { useRoom } from '../../../room/session.ts';
import { gamesInAll, hasPaperPlayers, placesOf } from '../hall.ts';
import { PauseButton } from '../PauseButton.tsx';
import { StopButton } from '../paper/StopButton.tsx';
import type { DriveGameProps } from '../props.ts';
import * as css from './HallStrip.module.css';

/** With this few parts to go, the line about the closest beetle raises its voice. */
const TENSE = 2;

interface HallStripProps extends DriveGameProps {
  readonly atDesk: boolean;
  readonly children: ComponentChildren;
}

/** What is true of the whole hall. Its height is fixed during a game, so no button moves. */
export function HallStrip({ state, game, atDesk, children }: HallStripProps) {
  const { host, seats } = useRoom().view.you;
  const playing = state.phase === 'playing';
  const [place, other] = playing ? placesOf(game, seats) : [];
  const only = other ? undefined : place;
  // The desk has its own button, and a lone player's screen offers Resume itself.
  const pauses = host && playing && !atDesk && !(only && state.paused);
  const calls = host && playing && !atDesk && hasPaperPlayers(game);
  return (
    <div class={css.strip}>
      <p class={css.game}>
        {words.gameOf({ game: game.number, games: gamesInAll(state) })}
        {only && <strong>{terms.table({ number: only.number })}</strong>}
      </p>
      <div class={css.buttons}>
        {calls ? (
          <StopButton small state={state} game={game} />
        ) : (
          pauses && <PauseButton state={state} class="button small" />
        )}
        {children}
      </div>
      {playing &&
        (state.paused && !only ? (
          <p class={classes(css.closest, css.halted)} role="status">
            {table.hostPaused}
          </p>
        ) : (
          <Closest state={state} game={game} />
        ))}
    </div>
  );
}

function Closest({ state, game }: DriveGameProps) {
  const leader = leaderIn(state);
  const size = leader?.size ?? 0;
  if (!leader || size === 0) return <p class={css.closest}>{gameWords(state).nobodyClose}</p>;
  const full = fullSizeOf(rulesOf(game));
  return (
    <p
      class={classes(
        'line',
        css.closest,
        lookClass(leader.seat),
        full - size <= TENSE && css.tense,
      )}
      style={{ '--done': size / full }}
    >
      {words.closest({ name: <Name state={state} seat={leader.seat} />, needs: full - size })}
    </p>
  );
}
