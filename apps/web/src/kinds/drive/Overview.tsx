import { leaderOf, playerOf, playsOnPaper, rulesOf, type Table } from '@beetle/engine';
import { lookClass } from '../../art/look.ts';
import { common } from '../../i18n/compiled/common.ts';
import { drive as words } from '../../i18n/compiled/drive.ts';
import { room as roomWords } from '../../i18n/compiled/room.ts';
import { terms } from '../../i18n/compiled/terms.ts';
import { classes } from '../../platform/classes.ts';
import { stalledAt } from '../../play/table.ts';
import { Score } from '../../play/wall/Score.tsx';
import { Name, nameOf } from '../../room/Name.tsx';
import { useRoom } from '../../room/session.ts';
import { useSecondsUntil } from '../../room/ticking.ts';
import { useInBatches } from '../../ui/batches.ts';
import { useHoldOff } from '../../ui/hold-off.ts';
import * as css from './Overview.module.css';
import type { DriveGameProps } from './props.ts';

const FEW_TABLES = 8;

/** A tile for each table, with its best beetle as a bar. A stalled one becomes a host's button. */
export function Overview({ state, game }: DriveGameProps) {
  const room = useRoom();
  const now = room.serverNow();
  const stalls = game.tables.map((table) => stalledAt(room.view, state, table));
  const next = Math.min(...stalls.filter((time) => time > now));
  useSecondsUntil(next < Infinity ? next : null);
  const held = stalls.flatMap((time, index) => (time <= now ? index + 1 : []));
  const tables = useInBatches(game.tables, FEW_TABLES);
  return (
    <>
      {room.view.you.host && (
        <p class={classes(css.stalls, held.length > 0 && css.some)}>
          {words.stalls({ count: held.length, numbers: held.join(common.comma) })}
        </p>
      )}
      <ol
        class={classes(css.tiles, stalls.length <= FEW_TABLES && css.few)}
        aria-label={terms.tables}
      >
        {tables.map((table, index) => (
          <Tile
            key={index}
            state={state}
            game={game}
            table={table}
            number={index + 1}
            stalled={held.includes(index + 1)}
          />
        ))}
      </ol>
    </>
  );
}

interface TileProps extends DriveGameProps {
  readonly table: Table;
  readonly number: number;
  readonly stalled: boolean;
}

function Tile({ state, game, table, number, stalled }: TileProps) {
  const room = useRoom();
  // Otherwise a double tap would also spend the turn of the next player who is away.
  const { once } = useHoldOff();
  const leader = leaderOf(table.players);
  const parts = leader && playerOf(table, leader.seat)?.parts;
  const slow = stalled && table.turn !== null && playerOf(table, table.turn);
  const shown = slow || leader;
  const take = () =>
    slow && room.act({ type: 'roll-for', seat: slow.seat, game: game.number, n: slow.rolls });
  return (
    <li class={classes(css.tile, leader && lookClass(leader.seat), slow && css.stalled)}>
      <p class="line">
        <strong>{number}</strong>
        {shown ? (
          <Name state={state} seat={shown.seat} />
        ) : (
          table.players.some(playsOnPaper) && roomWords.paper
        )}
      </p>
      {slow ? (
        <button
          type="button"
          aria-label={words.takeTurnOf({ name: nameOf(state, slow.seat), number })}
          onClick={() => once(take)}
        >
          {words.takeTurn}
        </button>
      ) : (
        parts && <Score rules={rulesOf(game)} parts={parts} />
      )}
    </li>
  );
}
