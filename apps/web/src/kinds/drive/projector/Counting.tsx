import { projector as words } from '../../../i18n/compiled/projector.ts';
import { terms } from '../../../i18n/compiled/terms.ts';
import { classes } from '../../../platform/classes.ts';
import { Name } from '../../../room/Name.tsx';
import { type Debt, debtsOf, keyOf } from '../paper/cards.ts';
import type { DriveGameProps } from '../props.ts';
import { Outcome } from './Cheer.tsx';
import * as css from './Counting.module.css';
import * as hallCss from './hall.module.css';
import { PagedList } from './PagedList.tsx';

/** After a game with paper players: its winner, and whose cards everyone is waiting for. */
export function Counting({ state, game }: DriveGameProps) {
  const debts = debtsOf(state);
  const byName = debts.some(({ table }) => table === null);
  const [forTables, forAny] = debts.every(({ total }) => total)
    ? [words.owingTableTotals, words.owingTotals]
    : [words.owing, words.owingAny];
  const draw = (debt: Debt) =>
    debt.table === null ? (
      <li key={keyOf(debt)} class={css.named}>
        <Name state={state} seat={debt.seat} />{' '}
        {!debt.total && <small>{terms.game({ number: debt.game })}</small>}
      </li>
    ) : (
      <li key={debt.table} class={css.table} aria-label={terms.table({ number: debt.table })}>
        {debt.table}
      </li>
    );
  return (
    <main class={classes(hallCss.hall, css.counting)}>
      <Outcome brief state={state} game={game} />
      <PagedList
        class={classes(hallCss.tables, css.owing)}
        title={byName ? forAny : forTables}
        items={debts}
        layouts={[{ width: byName ? 12 : 4.5, height: 4.5, draw }]}
      />
    </main>
  );
}
