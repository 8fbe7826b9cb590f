import { isBiased, OddsTable, rulesOf } from '@beetle/engine';
import { useMemo } from 'preact/hooks';
import { lab as words } from '../../i18n/compiled/lab.ts';
import { roundStep } from '../../ui/charts/scale.ts';
import * as css from './Games.module.css';
import { Histogram } from './Histogram.tsx';
import { NO_FINDINGS } from './job.ts';
import type { Run } from './run.ts';
import type { GamesSetup } from './settings.ts';
import { compared, percent } from './wording.ts';

const RARE_TURNS = 0.0005;
const MOST_SEAT_BARS = 25;

/** How long games last and who wins them, against the exact odds. */
export function Games({ setup, run }: { readonly setup: GamesSetup; readonly run: Run | null }) {
  const { players, rollAgain } = setup;
  const rules = rulesOf(setup);
  const table = useMemo(() => new OddsTable(rules, rollAgain), [JSON.stringify(rules), rollAgain]);
  const exact = useMemo(() => table.oddsOf(new Array(players).fill({})), [table, players]);
  const { trials, mean, counts, wins } = run?.findings ?? NO_FINDINGS;
  const width = Math.max(1, roundStep(players, MOST_SEAT_BARS));
  const firstShare = trials ? (wins[0] ?? 0) / trials : null;
  const firstSeat = compared(words.seats, firstShare, exact.chances[0] ?? 0, percent);
  return (
    <>
      <div class={css.charts}>
        <Histogram
          run={run}
          words={words.turns}
          file="turns"
          columns={['turns', 'games']}
          summary={compared(words.turns, trials ? mean : null, exact.meanTurns)}
          look="look-3"
          counts={counts}
          chances={exact.turns}
          tail={RARE_TURNS}
        />
        <Histogram
          run={run}
          words={words.seats}
          file="wins"
          columns={['seat', 'wins']}
          summary={width === 1 ? firstSeat : `${firstSeat} ${words.seatsPerBar({ seats: width })}`}
          look="look-5"
          // Seats count from 1.
          counts={[0, ...wins]}
          chances={[0, ...exact.chances]}
          width={width}
          apart
        />
      </div>
      {run && isBiased(run.job.seed, players, rollAgain) && <p class="aside">{words.bias}</p>}
    </>
  );
}
