import type { BaseState, SeatId } from '@beetle/engine';
import { lookClass } from '../../art/look.ts';
import { classes } from '../../platform/classes.ts';
import { directionOf, nameOf } from '../../room/Name.tsx';
import type { Scales } from '../../ui/charts/Chart.tsx';
import type { Chances } from './chances.ts';
import * as css from './Lines.module.css';
import { spread } from './swing.ts';

// Lengths in ems. The stylesheet leaves a margin for the leader and the name.
const LEADER = 1.7;
const NAME = { width: 4.6, height: 1.25 };
const DASHES = [
  [0.6, 0.35],
  [0.01, 0.32],
  [0.9, 0.3, 0.01, 0.3],
  [0.25, 0.35],
  [1.3, 0.4],
  [0.6, 0.3, 0.01, 0.3, 0.01, 0.3],
];

export interface LinesProps {
  readonly state: BaseState;
  readonly seats: readonly SeatId[];
  readonly winner: SeatId | undefined;
  readonly race: readonly Chances[];
}

/** A loser's line stops short of the last roll: if all met at zero, no label could tell them apart. */
function trace({ race, winner }: LinesProps, seat: SeatId, { x, y }: Scales) {
  const shown = winner === undefined || seat === winner ? race : race.slice(0, -1);
  const heights = shown.map((chances) => y(chances.get(seat) ?? 0));
  const points = heights.map((height, roll) => `${x(roll).toFixed(1)} ${height.toFixed(1)}`);
  return { seat, path: `M${points.join('L')}`, end: heights[heights.length - 1] ?? y(0) };
}

/** A line for each seat, with dashes of its own, that leads on to its name. The winner's is solid. */
export function Lines({ scales, ...props }: LinesProps & { readonly scales: Scales }) {
  const { state, seats, winner, race } = props;
  const { x, y, em } = scales;
  const lines = seats.map((seat) => trace(props, seat, scales)).sort((a, b) => a.end - b.end);
  const gap = Math.min(NAME.height * em, (y(0) - y(1)) / Math.max(1, seats.length - 1));
  const rows = spread(
    lines.map(({ end }) => end),
    gap,
    y(0),
  );
  const edge = x(Math.max(1, race.length - 1));
  const drawn = lines.map(({ seat, path }, rank) => {
    const row = rows[rank] ?? 0;
    const name = nameOf(state, seat);
    const dashes = seat === winner ? undefined : DASHES[rank % DASHES.length];
    return (
      <g key={seat} class={classes(css.swingLine, lookClass(seat), seat === winner && css.winner)}>
        <path
          d={`${path}L${edge + (LEADER * em) / 2} ${row}H${edge + LEADER * em}`}
          stroke-dasharray={dashes?.map((length) => length * em).join()}
        />
        <foreignObject
          x={edge + LEADER * em}
          y={row - (NAME.height * em) / 2}
          width={NAME.width * em}
          height={NAME.height * em}
        >
          <div class={css.label}>
            <div class={css.swingName} dir={directionOf(name)} data-name={name} />
          </div>
        </foreignObject>
      </g>
    );
  });
  // The highest line is drawn last, over the rest.
  return <>{drawn.reverse()}</>;
}
