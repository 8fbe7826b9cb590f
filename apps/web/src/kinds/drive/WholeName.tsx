import type { SeatId } from '@beetle/engine';
import { classes } from '../../platform/classes.ts';
import { nameOf } from '../../room/Name.tsx';
import type { DriveProps } from './props.ts';
import * as css from './WholeName.module.css';

/** A prize winner's name, never cut. It shrinks a little to keep its words whole in the nearest CSS container. */
export function WholeName({ state, seat }: DriveProps & { readonly seat: SeatId }) {
  const name = nameOf(state, seat);
  const letters = Math.max(...name.split(/[ -]/).map(({ length }) => length));
  return (
    <bdi class={classes('name', css.whole)} style={{ '--letters': letters }} translate={false}>
      {name}
    </bdi>
  );
}
