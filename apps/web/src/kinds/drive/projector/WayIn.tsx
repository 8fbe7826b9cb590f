import { classes } from '../../../platform/classes.ts';
import { RoomCode, RoomLink } from '../../../room/inviting/Invite.tsx';
import { Poster } from '../../../room/inviting/Poster.tsx';
import type { DriveProps } from '../props.ts';
import * as css from './WayIn.module.css';

/** How to join: large in the lobby, and small for latecomers once the games have begun. */
export function WayIn({ state }: DriveProps) {
  return (
    <Poster state={state} class={classes(css.wayIn, !state.game && css.large)}>
      {!state.game && (
        <>
          <RoomCode />
          <RoomLink class="room-link" />
        </>
      )}
    </Poster>
  );
}
