import type { ComponentChildren, RefObject } from 'preact';
import { useState } from 'preact/hooks';
import { room as words } from '../../i18n/compiled/room.ts';
import { watchPath } from '../../navigation/paths.ts';
import { urlOf } from '../../platform/base.ts';
import { classes } from '../../platform/classes.ts';
import { useCopy } from '../../platform/clipboard.ts';
import { CopyButton } from '../../ui/CopyButton.tsx';
import { Link } from '../../ui/Link.tsx';
import { ErrorLine } from '../../ui/Message.tsx';
import { QrCode } from '../../ui/QrCode.tsx';
import { useRoom } from '../session.ts';
import * as css from './Invite.module.css';
import { NetworkPicker } from './NetworkPicker.tsx';
import { ReachNote } from './ReachNote.tsx';

export const RoomCode = () =>
  !useRoom().onDevice && (
    <p class={css.roomCode}>
      <span>{words.code}</span> <strong translate={false}>{useRoom().code}</strong>
    </p>
  );

interface RoomLinkProps {
  readonly class: string;
  readonly shown?: RefObject<HTMLParagraphElement | null>;
}

/** The room's link. A line may end before its code, and never within it. */
export function RoomLink({ class: look, shown }: RoomLinkProps) {
  const { link, code } = useRoom();
  return (
    <p class={look} translate={false} ref={shown ?? null}>
      {link?.slice(0, -code.length)}
      <span class={css.whole}>{link && code}</span>
    </p>
  );
}

const NEXT = { qr: 'code', code: 'link', link: 'qr' } as const;

interface InviteProps {
  /** Opens the spectators' page beside this one, for someone who must keep their own. */
  readonly newTab?: boolean;
  readonly children?: ComponentChildren;
}

/** The ways into the room, one at a time: QR code, room code and link. One on this device has only a second window. */
export function Invite({ newTab, children }: InviteProps) {
  const { link, code, onDevice } = useRoom();
  const { shown, copied, copy } = useCopy();
  const [chosen, choose] = useState<keyof typeof NEXT>('qr');
  if (onDevice) {
    return (
      <a
        class={newTab ? 'button' : 'button quiet'}
        href={urlOf(watchPath(code))}
        target="_blank"
        rel="noopener"
      >
        {newTab ? words.bigScreen : words.watchHere}
      </a>
    );
  }
  // A link that could not be copied has to be seen.
  const way = copied === false ? 'link' : chosen;
  const share = () =>
    link && navigator.share({ url: link }).catch(({ name }) => name === 'AbortError' || copy());
  return (
    <section class={classes('card', css.invite)} aria-label={words.invite}>
      <div class={css.shown}>
        {way === 'qr' && <QrCode text={link} />}
        {way === 'code' && <RoomCode />}
        <RoomLink class={way === 'link' ? 'room-link' : 'unseen'} shown={shown} />
      </div>
      <div class={css.actions}>
        {'share' in navigator && matchMedia('(pointer: coarse)').matches ? (
          <button type="button" class="button" disabled={!link} onClick={share}>
            {words.share}
          </button>
        ) : (
          <CopyButton copied={copied} disabled={!link} onClick={copy} />
        )}
        <button type="button" class="button quiet" onClick={() => choose(NEXT[way])}>
          {words.show[NEXT[way]]}
        </button>
        {newTab ? (
          <a class="button" href={urlOf(watchPath(code))} target="_blank" rel="noopener">
            {words.bigScreen}
          </a>
        ) : (
          <WatchLink />
        )}
      </div>
      <ReachNote />
      <NetworkPicker />
      <ErrorLine>{copied === false && words.copyByHand}</ErrorLine>
      {children}
    </section>
  );
}

export const WatchLink = () => (
  <Link to={watchPath(useRoom().code)} class="button quiet">
    {words.watch}
  </Link>
);
