import {
  movesByLot,
  nextSeating,
  type RollOff,
  type SeatId,
  standingsOf,
  TABLE_SIZE,
  tableIndexOf,
} from '@beetle/engine';
import { Die } from '../../../art/Die.tsx';
import { lookClass } from '../../../art/look.ts';
import { Checked } from '../../../fairness/Badge.tsx';
import { projector as words } from '../../../i18n/compiled/projector.ts';
import { standings } from '../../../i18n/compiled/standings.ts';
import { terms } from '../../../i18n/compiled/terms.ts';
import { classes } from '../../../platform/classes.ts';
import { Name } from '../../../room/Name.tsx';
import { Icon } from '../../../ui/Icon.tsx';
import type { DriveGameProps } from '../props.ts';
import * as css from './Between.module.css';
import { Outcome } from './Cheer.tsx';
import * as hallCss from './hall.module.css';
import { PagedList } from './PagedList.tsx';
import { Ranking } from './Ranking.tsx';
import { TableCard } from './TableCard.tsx';
import { WayIn } from './WayIn.tsx';

const PINNED_LEADERS = 3;

interface BetweenProps extends DriveGameProps {
  readonly rollOffs: readonly RollOff[];
}

interface Group {
  readonly from: number | null;
  readonly moves: readonly { readonly seat: SeatId; readonly to: number }[];
}

/** Everyone under the table they are sitting at now, which is where they will look. */
function groupsOf({ state, game }: DriveGameProps): Group[] {
  const moves = nextSeating(state).flatMap((seats, index) =>
    seats.map((seat) => ({ seat, to: index + 1, from: tableIndexOf(game, seat) + 1 })),
  );
  const leaving = (table: number) => moves.filter(({ from }) => from === table);
  const newcomers = leaving(0);
  return [
    ...game.tables.map((_, index) => ({ from: index + 1, moves: leaving(index + 1) })),
    ...Array.from({ length: Math.ceil(newcomers.length / TABLE_SIZE) }, (_, index) => ({
      from: null,
      moves: newcomers.slice(index * TABLE_SIZE, (index + 1) * TABLE_SIZE),
    })),
  ].filter((group) => group.moves.length > 0);
}

/** Between two games: the last winner, the leaderboard, and who goes to which table. */
export function Between(props: BetweenProps) {
  const { state, game, rollOffs } = props;
  const byLot = game.tables.some(({ players: [first] }) => first && movesByLot(state, first.seat));
  const draw = (group: Group, index: number) => <Moves key={index} {...props} {...group} />;
  return (
    <main class={classes(hallCss.hall, css.between)}>
      <Outcome brief state={state} game={game} />
      <Checked class={css.checked} game={game.number} />
      <Ranking
        state={state}
        title={standings.after({ game: game.number, games: state.settings.games })}
        standings={standingsOf(state)}
        pinned={PINNED_LEADERS}
      />
      <PagedList
        class={classes(hallCss.tables, css.moves)}
        title={words.moves}
        note={byLot ? words.byLot : rollOffs.length > 0 && words.rollOffs}
        items={groupsOf(props)}
        layouts={[{ width: 19, height: 6.1, draw }]}
      />
      <WayIn state={state} />
    </main>
  );
}

const Moves = ({ state, rollOffs, from, moves }: BetweenProps & Group) => (
  <TableCard number={from} kind="names">
    {moves.map(({ seat, to }) => (
      <li key={seat} class={classes(css.mover, lookClass(seat))}>
        <Name state={state} seat={seat} />
        <RollOffDie rollOffs={rollOffs} seat={seat} />
        {to === from ? (
          <span class={css.stays}>{words.stays}</span>
        ) : (
          <strong class={css.to} role="img" aria-label={terms.goToTable({ number: to })}>
            <Icon name="up" />
            {to}
          </strong>
        )}
      </li>
    ))}
  </TableCard>
);

/** A seat's last face in the roll-offs, if it was in any. */
function RollOffDie({ rollOffs, seat }: Pick<BetweenProps, 'rollOffs'> & { seat: SeatId }) {
  const face = rollOffs.flatMap(({ seats, faces }) => faces[seats.indexOf(seat)] ?? []).at(-1);
  return face ? <Die class={css.die} face={face} label={words.rolledOff({ face })} /> : null;
}
