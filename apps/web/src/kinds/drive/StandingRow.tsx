import { isSkipped, type Standing, totalOf } from '@beetle/engine';
import { lookClass } from '../../art/look.ts';
import { paper } from '../../i18n/compiled/paper.ts';
import { standings as words } from '../../i18n/compiled/standings.ts';
import { terms } from '../../i18n/compiled/terms.ts';
import { classes } from '../../platform/classes.ts';
import { Name } from '../../room/Name.tsx';
import { Icon } from '../../ui/Icon.tsx';
import * as metalCss from './metal.module.css';
import type { DriveProps } from './props.ts';
import * as css from './StandingRow.module.css';

type RowProps = DriveProps & { readonly row: Standing; readonly own?: boolean };

export function StandingRow({ state, row, own }: RowProps) {
  const { rank, seat, total, wins, scores } = row;
  const skips = scores.map((_, index) => isSkipped(state, index + 1, seat));
  const skipped = [...skips, totalOf(state, seat)?.skipped].filter(Boolean).length;
  const last = scores.length > 1 && !skips.at(-1) ? scores.at(-1) : null;
  return (
    <li class={classes(css.standing, lookClass(seat))} aria-current={own || undefined}>
      <span class={classes(css.rank, metalCss.metal)} data-rank={rank}>
        {rank}
      </span>
      <Name state={state} seat={seat} />
      {wins > 0 && (
        <span class={css.won} role="img" aria-label={words.gamesWon({ count: wins })}>
          <Icon name="crown" />
          {wins > 1 && wins}
        </span>
      )}
      {skipped > 0 && (
        <span class={css.last} role="img" aria-label={words.skippedCards({ count: skipped })}>
          {paper.skipped}
        </span>
      )}
      {typeof last === 'number' && (
        <span class={css.last} dir="ltr" role="img" aria-label={words.inLastGame({ score: last })}>
          {words.lastGame({ score: last })}
        </span>
      )}
      <strong class={css.total} role="img" aria-label={terms.points({ count: total })}>
        {total}
      </strong>
    </li>
  );
}
