import { isFinal, missingTotals, standingsOf } from '@beetle/engine';
import { standings as words } from '../../i18n/compiled/standings.ts';
import { terms } from '../../i18n/compiled/terms.ts';
import { resultsPath } from '../../navigation/paths.ts';
import { useRoom } from '../../room/session.ts';
import { Link } from '../../ui/Link.tsx';
import { electorateOf } from './awards.ts';
import * as layoutCss from './layout.module.css';
import { BestDrawnPrize, BoobyPrize, GameWinner, OwnPrizes, Podium } from './Prizes.tsx';
import type { DriveProps } from './props.ts';
import { resultsFile } from './results-file.ts';
import * as css from './Scores.module.css';
import { StandingRow } from './StandingRow.tsx';
import { TeamScores } from './teams/TeamScores.tsx';
import { OpenVote } from './Voting.tsx';
import { winnerWords } from './winner-words.ts';

const LEADERS = 5;

/** The top of the leaderboard, and after the last game the awards and the results. */
export function Scores({ state }: DriveProps) {
  const { code, view } = useRoom();
  const over = isFinal(state);
  const { seats } = view.you;
  if (missingTotals(state).length > 0) return <Winners unranked state={state} />;
  // This device's seats are shown wherever they rank.
  const rows = standingsOf(state).filter(
    ({ seat }, index) => index < LEADERS || seats.includes(seat),
  );
  return (
    <>
      {over && <Awards state={state} />}
      <ol class={css.leaderboard} aria-label={words.leaderboard}>
        {rows.map((row) => (
          <StandingRow key={row.seat} state={state} row={row} own={seats.includes(row.seat)} />
        ))}
      </ol>
      <TeamScores state={state} />
      {over && (
        <div class={layoutCss.buttons}>
          <Link to={resultsPath(code)} class="button primary">
            {terms.results}
          </Link>
          {view.you.host && (
            <a class="button" {...resultsFile(code, state)}>
              {terms.resultsCsv}
            </a>
          )}
        </div>
      )}
    </>
  );
}

/** With `unranked`, it stands in for a leaderboard that would leave out every paper player's points. */
const Winners = ({ state, unranked }: DriveProps & { readonly unranked?: boolean }) => (
  <section class="card">
    <h2>{winnerWords(state).winners}</h2>
    {unranked && <p class="hint">{words.unranked}</p>}
    <ol class={css.gameWinners}>
      {state.results.map((_, index) => (
        <GameWinner key={index} state={state} index={index} />
      ))}
    </ol>
  </section>
);

/** The prizes at the end of a drive. */
function Awards({ state }: DriveProps) {
  const { host } = useRoom().view.you;
  const standings = standingsOf(state);
  const voting = electorateOf(state) > 0;
  return (
    <div class={css.awards}>
      <Podium state={state} standings={standings} />
      <OwnPrizes state={state} />
      <Winners state={state} />
      {voting && <OpenVote state={state} />}
      {(!voting || host) && <BestDrawnPrize state={state} />}
      <BoobyPrize state={state} standings={standings} />
    </div>
  );
}
