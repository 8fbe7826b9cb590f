import { room as words } from '../../i18n/compiled/room.ts';
import type { Placed } from '../../platform/classes.ts';
import { classes } from '../../platform/classes.ts';
import { useRoom } from '../session.ts';
import * as css from './ReachNote.module.css';
import { reachOf } from './reach.ts';

/** What a guest must know if a link cannot be opened from everywhere. */
export function LinkReach({ link, class: placed }: Placed & { readonly link: string | null }) {
  const reach = link ? reachOf(link) : 'anywhere';
  return reach === 'anywhere' ? null : (
    <p class={classes(css.reach, placed)}>{words.reach[reach]}</p>
  );
}

export const ReachNote = (placed: Placed) => <LinkReach link={useRoom().link} {...placed} />;
