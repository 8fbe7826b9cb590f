import type { Commit } from '@beetle/engine';
import { useMemo } from 'preact/hooks';
import { odds as words } from '../../i18n/compiled/odds.ts';
import { sentences } from '../../i18n/lists.ts';
import { classes } from '../../platform/classes.ts';
import { Name } from '../../room/Name.tsx';
import { useRoom } from '../../room/session.ts';
import { Chart, type Table } from '../../ui/charts/Chart.tsx';
import { gamesIn, isDrive, type RecordProps } from '../record.ts';
import { labelsOf } from './chances.ts';
import { type Frame, framesOf } from './frames.ts';
import { Lines, type LinesProps } from './Lines.tsx';
import * as css from './SwingChart.module.css';
import { leadChanges, lowPoint, raceOf } from './swing.ts';

/** More lines than this need a taller chart for their names. */
const CROWD = 6;

interface SwingChartProps {
  /** They hold the whole of the game. */
  readonly commits: readonly Commit[];
  readonly game: number;
}

/** How the chances swung through one game. Nothing for a drive, which has no exact odds. */
export function SwingChart({ commits, game }: SwingChartProps) {
  const { state } = useRoom().view;
  const swing = useMemo(() => {
    const record = gamesIn(commits).find(({ started }) => started.game === game);
    if (!record || isDrive(record)) return null;
    return { record, frames: framesOf(record) };
  }, [commits, game]);
  return swing && state && <Swing state={state} {...swing} />;
}

interface SwingProps extends RecordProps {
  readonly frames: readonly Frame[];
  /** The roll to mark. */
  readonly at?: number;
}

/** The same chart, from frames that are already worked out. */
export function Swing({ state, record, frames, at }: SwingProps) {
  const { lines, summary, table } = useMemo(() => {
    const { started, winner } = record;
    const lines = { state, seats: started.order, winner: winner?.seat, race: raceOf(frames) };
    return { lines, summary: summaryOf(lines), table: tableOf(lines) };
  }, [state, record, frames]);
  const rolls = lines.race.length - 1;
  return (
    <Chart
      class={classes(css.swing, lines.seats.length > CROWD && css.crowd)}
      title={words.swing}
      summary={summary}
      table={table}
      x={{ label: words.rolls, min: 0, max: Math.max(1, rolls), whole: true }}
      y={{
        label: words.chance,
        min: 0,
        max: 1,
        format: (y) => words.percent({ percent: Math.round(y * 100) }),
      }}
    >
      {(scales) => (
        <>
          <Lines scales={scales} {...lines} />
          {at !== undefined && (
            <path
              class={css.now}
              d={`M${scales.x(Math.min(at, rolls))} ${scales.y(0)}V${scales.y(1)}l-4-7h8l-4 7`}
            />
          )}
        </>
      )}
    </Chart>
  );
}

function summaryOf({ state, seats, winner, race }: LinesProps) {
  if (seats.length === 1) return words.alone;
  const changes = words.changes({ count: leadChanges(race) });
  if (winner === undefined) return changes;
  const low = labelsOf(lowPoint(race, winner) ?? new Map()).get(winner);
  return sentences(
    changes,
    low && words.comeback({ name: <Name state={state} seat={winner} />, low }),
  );
}

const tableOf = ({ state, seats, race }: LinesProps): Table => ({
  head: [words.rolls, ...seats.map((seat) => <Name key={seat} state={state} seat={seat} />)],
  rows: race
    .map(labelsOf)
    .map((labels, roll) => [roll, ...seats.map((seat) => labels.get(seat) ?? words.absent)]),
});
