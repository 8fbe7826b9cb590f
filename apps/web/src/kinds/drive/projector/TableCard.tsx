import type { ComponentChildren } from 'preact';
import { projector as words } from '../../../i18n/compiled/projector.ts';
import { terms } from '../../../i18n/compiled/terms.ts';
import { classes } from '../../../platform/classes.ts';
import * as css from './TableCard.module.css';

const KINDS = { beetles: css.beetles, names: css.names };

interface TableCardProps {
  /** Null for those who have no table yet. */
  readonly number: number | null;
  readonly kind: keyof typeof KINDS;
  readonly children: ComponentChildren;
}

/** A table's number beside a list of its players. */
export const TableCard = ({ number, kind, children }: TableCardProps) => (
  <li class={classes(css.table, KINDS[kind])}>
    <span class={css.number} aria-hidden="true">
      {number ?? words.newcomersMark}
    </span>
    <ul aria-label={number === null ? words.newcomers : terms.table({ number })}>{children}</ul>
  </li>
);
