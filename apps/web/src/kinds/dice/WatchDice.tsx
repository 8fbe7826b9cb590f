import type { DiceState } from '@beetle/engine';
import { useDiceCheck } from '../../fairness/DiceCheck.tsx';
import { watch as words } from '../../i18n/compiled/watch.ts';
import { roomPath } from '../../navigation/paths.ts';
import { classes } from '../../platform/classes.ts';
import { useTitle } from '../../platform/title.ts';
import * as inviteCss from '../../room/inviting/Invite.module.css';
import { RoomCode } from '../../room/inviting/Invite.tsx';
import { ReachNote } from '../../room/inviting/ReachNote.tsx';
import { useRoom } from '../../room/session.ts';
import { Link } from '../../ui/Link.tsx';
import { QrCode } from '../../ui/QrCode.tsx';
import { People } from './People.tsx';
import { RoomTable } from './RoomTable.tsx';
import * as css from './WatchDice.module.css';

/** A dice table on a projector or a shared screen, with the way in beside it. */
export function WatchDice({ state }: { readonly state: DiceState }) {
  const { code, link } = useRoom();
  const check = useDiceCheck(state, false);
  useTitle(words.title({ code }));
  const people = (
    <>
      <div class={classes(inviteCss.invite, css.door)}>
        <QrCode text={link} />
        <RoomCode />
        <p class={classes(inviteCss.actions, css.scan)}>{words.scan}</p>
        <Link to={roomPath(code)} class="room-link">
          {link}
        </Link>
        <ReachNote />
      </div>
      <People state={state} />
    </>
  );
  return <RoomTable state={state} people={people} check={check} />;
}
