import { isBiased, OddsTable, rulesOf } from '@beetle/engine';
import { useMemo } from 'preact/hooks';
import { lab as words } from '../../i18n/compiled/lab.ts';
import { roundStep } from '../../ui/charts/scale.ts';
import * as css from './Games.module.css';
import { Histogram } from './Histogram.tsx';
import { NO_FINDINGS } from './job.ts';
import type { Lesson } from './lesson.ts';
import { OneGame } from './OneGame.tsx';
import type { GamesSetup } from './settings.ts';
import { compared, percent } from './wording.ts';

const RARE_TURNS = 0.0005;
const MOST_SEAT_BARS = 25;

/** How long games last and who wins them, against the exact odds. */
export function Games({ setup, lesson }: { readonly setup: GamesSetup; readonly lesson: Lesson }) {
  const { run, revealed } = lesson;
  const { players, rollAgain } = setup;
  const rules = rulesOf(setup);
  const table = useMemo(() => new OddsTable(rules, rollAgain), [JSON.stringify(rules), rollAgain]);
  const exact = useMemo(() => table.oddsOf(new Array(players).fill({})), [table, players]);
  const { trials, mean, counts, wins } = run?.findings ?? NO_FINDINGS;
  const width = Math.max(1, roundStep(players, MOST_SEAT_BARS));
  const firstShare = trials ? (wins[0] ?? 0) / trials : null;
  const firstSeat = compared(
    words.seats,
    firstShare,
    revealed ? (exact.chances[0] ?? 0) : null,
    percent,
  );
  const turns = Math.round(exact.meanTurns);
  return (
    <>
      <div class={css.charts}>
        <Histogram
          lesson={lesson}
          words={words.turns}
          file="turns"
          columns={['turns', 'games']}
          summary={compared(words.turns, trials ? mean : null, revealed ? exact.meanTurns : null)}
          answer={{ values: [turns], text: words.turns.answer({ turns }) }}
          look="look-3"
          counts={counts}
          chances={exact.turns}
          tail={RARE_TURNS}
        />
        <Histogram
          lesson={lesson}
          words={words.seats}
          file="wins"
          columns={['seat', 'wins']}
          summary={width === 1 ? firstSeat : `${firstSeat} ${words.seatsPerBar({ seats: width })}`}
          // Whoever rolls first wins every tie.
          answer={{ values: [1], text: words.seats.answer }}
          look="look-5"
          // Seats count from 1.
          counts={[0, ...wins]}
          chances={[0, ...exact.chances]}
          width={width}
          apart
        />
      </div>
      {run && isBiased(run.job.seed, players, rollAgain) && <p class="aside">{words.bias}</p>}
      {run && trials > 0 && run.phase !== 'running' && <OneGame setup={setup} run={run} />}
    </>
  );
}
