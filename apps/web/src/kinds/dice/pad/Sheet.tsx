import {
  type CommandOf,
  type DiceState,
  MAX_PAD_ROWS,
  type PadRow,
  padColumns,
  pointsAt,
  type Seat,
  type SeatId,
  seatsIn,
  sumOf,
} from '@beetle/engine';
import { useLayoutEffect, useMemo, useRef } from 'preact/hooks';
import { lookClass } from '../../../art/look.ts';
import { dice } from '../../../i18n/compiled/dice.ts';
import { pad as words } from '../../../i18n/compiled/pad.ts';
import { classes } from '../../../platform/classes.ts';
import { memo } from '../../../platform/memo.tsx';
import { Name } from '../../../room/Name.tsx';
import { useRoom } from '../../../room/session.ts';
import { labelOf, titleOf } from './points.ts';
import * as css from './Sheet.module.css';

/** A box on the pad, or with no seat, a row's name. */
export interface Place {
  readonly row: number;
  readonly seat?: SeatId | undefined;
}

interface SheetProps {
  readonly state: DiceState;
  /** Absent for someone who only looks on. It must be the same function each time. */
  readonly onOpen: ((place: Place) => void) | undefined;
}

/** Moves to a player's first empty box, once the pad has had time to come into view. */
export function focusEmptyBox(seat: SeatId): void {
  requestAnimationFrame(() =>
    document.querySelector<HTMLElement>(`[data-empty="${seat}"]`)?.focus(),
  );
}

/** A plain pad always ends in an empty row. */
function rowsOn({ pad: { rows }, settings }: DiceState): readonly (PadRow | undefined)[] {
  const last = rows.at(-1);
  const isUsedUp = !last || seatsIn(last.points).length > 0;
  const grows = settings.pad === 'plain' && rows.length < MAX_PAD_ROWS;
  return grows && isUsedUp ? [...rows, undefined] : rows;
}

/** The rows, a column for each player, and the totals. Throws do not redraw it. */
export function Sheet({ state, onOpen }: SheetProps) {
  const waiting = useRoom().view.pending.filter((command) => command.type === 'write');
  const { pad, seats, left, removed, turn } = state;
  const inputs = [pad, seats, left, removed, turn, onOpen, waiting.map(({ id }) => id).join()];
  const box = useLatestInView(state);
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard has to be able to scroll it
    <div class={classes(css.sheet, !onOpen && css.projected)} ref={box} tabIndex={0}>
      {useMemo(
        () => (
          <Grid state={state} onOpen={onOpen} waiting={waiting} />
        ),
        inputs,
      )}
    </div>
  );
}

/** Nobody scrolls a projector, so there the sheet follows the latest entry. */
function useLatestInView({ entries: [latest] }: DiceState) {
  const box = useRef<HTMLDivElement>(null);
  const { onlyWatches } = useRoom();
  useLayoutEffect(() => {
    const row = onlyWatches && latest && box.current?.querySelector('tbody')?.rows[latest.row];
    if (row) box.current?.scrollTo({ top: row.offsetTop - box.current.clientHeight / 2 });
  }, [latest?.n]);
  return box;
}

interface GridProps extends SheetProps {
  /** This device's entries that the room does not have yet, oldest first. */
  readonly waiting: readonly CommandOf<'write'>[];
}

function Grid({ state, onOpen, waiting }: GridProps) {
  const columns = padColumns(state);
  const rows = rowsOn(state);
  const grid = rows.map((row, index) =>
    columns.map(({ id }) => {
      const sent = waiting.filter((write) => write.row === index && write.seat === id).pop();
      return { points: sent ? sent.points : pointsAt(state, row, id), unsaved: !!sent };
    }),
  );
  const totalOf = (column: number) => sumOf(grid.map((boxes) => boxes[column]?.points ?? 0));
  return (
    <table aria-label={dice.pad}>
      <thead>
        <Names state={state} columns={columns} />
      </thead>
      <tbody>
        {rows.map((row, index) => (
          <tr key={index}>
            <RowName row={row} index={index} onOpen={onOpen} />
            {columns.map(({ id, name }, column) => (
              <Box
                key={id}
                row={index}
                seat={id}
                name={name}
                title={titleOf(row, index)}
                points={grid[index]?.[column]?.points ?? null}
                unsaved={!!grid[index]?.[column]?.unsaved}
                onOpen={onOpen}
              />
            ))}
          </tr>
        ))}
      </tbody>
      <tfoot>
        <tr>
          <th scope="row">{dice.sum}</th>
          {columns.map(({ id }, column) => (
            <td key={id} class={lookClass(id)} dir="ltr">
              {totalOf(column)}
            </td>
          ))}
        </tr>
      </tfoot>
    </table>
  );
}

const Names = ({ state, columns }: { readonly state: DiceState; readonly columns: Seat[] }) => (
  <tr>
    <td />
    {columns.map(({ id }) => (
      <th key={id} scope="col" class={classes(lookClass(id), id === state.turn && css.inTurn)}>
        <Name state={state} seat={id} />
      </th>
    ))}
  </tr>
);

interface RowNameProps extends Pick<SheetProps, 'onOpen'> {
  readonly row: PadRow | undefined;
  readonly index: number;
}

function RowName({ row, index, onOpen }: RowNameProps) {
  const label = <bdi>{labelOf(row) || index + 1}</bdi>;
  if (!onOpen) return <th scope="row">{label}</th>;
  return (
    <th scope="row">
      <button
        type="button"
        aria-label={words.rename({ row: titleOf(row, index) })}
        onClick={() => onOpen({ row: index })}
      >
        {label}
      </button>
    </th>
  );
}

interface BoxProps extends Pick<SheetProps, 'onOpen'> {
  readonly row: number;
  readonly seat: SeatId;
  readonly name: string;
  readonly title: string;
  readonly points: number | null;
  readonly unsaved: boolean;
}

const Box = memo(({ row, seat, name, title, points, unsaved, onOpen }: BoxProps) => (
  <td class={classes(lookClass(seat), unsaved && css.unsaved)} dir="ltr">
    {onOpen ? (
      <button
        type="button"
        aria-label={words.box({ name, row: title, points: `${points ?? words.empty}` })}
        data-empty={points === null ? seat : undefined}
        onClick={() => onOpen({ row, seat })}
      >
        {points}
      </button>
    ) : (
      points
    )}
  </td>
));
