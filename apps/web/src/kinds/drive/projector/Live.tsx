import { rulesOf, standingsOf } from '@beetle/engine';
import { projector as words } from '../../../i18n/compiled/projector.ts';
import { standings } from '../../../i18n/compiled/standings.ts';
import { table as tableWords } from '../../../i18n/compiled/table.ts';
import { classes } from '../../../platform/classes.ts';
import { Drawn } from '../../../play/drawing/Drawn.tsx';
import { RulesCard } from '../../../play/rules/Rules.tsx';
import { gamesInAll, hasPaperPlayers, hasPhonePlayers } from '../hall.ts';
import type { DriveGameProps } from '../props.ts';
import { owedNotice } from '../reasons.ts';
import * as hallCss from './hall.module.css';
import * as css from './Live.module.css';
import { Race } from './Race.tsx';
import { Ranking } from './Ranking.tsx';
import { WayIn } from './WayIn.tsx';

const LEADERS = 10;

/** A game under way: the race, and the rules. With nobody on a phone, the rules and who leads the evening. */
export function Live({ state, game }: DriveGameProps) {
  const players = game.tables.flatMap((table) => table.players).filter(({ out }) => !out);
  const [racing, played] = [hasPhonePlayers(game), state.results.length];
  const games = gamesInAll(state);
  const stopped = hasPaperPlayers(game) ? words.pencilsDown : tableWords.paused;
  return (
    <main
      class={classes(
        hallCss.hall,
        racing ? css.live : css.onPaper,
        !racing && played === 0 && css.opening,
      )}
    >
      <div class={classes(hallCss.bar, css.bar, state.paused && hallCss.paused)}>
        <h1>{words.game({ number: game.number, games })}</h1>
        <p role="status">
          {state.paused
            ? stopped
            : words.crowd({ players: players.length, tables: game.tables.length })}
        </p>
      </div>
      {racing && (
        <Drawn state={state}>
          <Race state={state} game={game} />
        </Drawn>
      )}
      <RulesCard class={css.rules} rules={rulesOf(game)} />
      {racing && <WayIn state={state} />}
      {!racing && played > 0 && (
        <Ranking
          state={state}
          title={standings.after({ game: played, games })}
          note={owedNotice(state)}
          standings={standingsOf(state).slice(0, LEADERS)}
        />
      )}
    </main>
  );
}
