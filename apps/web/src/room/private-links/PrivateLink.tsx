import type { SeatId } from '@beetle/engine';
import { useLayoutEffect, useState } from 'preact/hooks';
import { menu as words } from '../../i18n/compiled/menu.ts';
import { room as roomWords } from '../../i18n/compiled/room.ts';
import { terms } from '../../i18n/compiled/terms.ts';
import { wayBack } from '../../i18n/compiled/wayBack.ts';
import { roomPath } from '../../navigation/paths.ts';
import { urlOf } from '../../platform/base.ts';
import { useCopy } from '../../platform/clipboard.ts';
import { CopyButton } from '../../ui/CopyButton.tsx';
import { QrCode } from '../../ui/QrCode.tsx';
import { forFullHosts, type Page, useMenu } from '../menu/context.ts';
import { PageRow, Row } from '../menu/Row.tsx';
import { seatName } from '../menu/seat.tsx';
import { useRoom } from '../session.ts';
import { tokenFor } from '../tokens.ts';
import { claimLink, newClaimCode, wayBackLink } from './fragments.ts';
import * as css from './PrivateLink.module.css';

/** A link to copy, with a warning of what it gives away. */
function SecretLink({ link, warning }: { readonly link: string | null; readonly warning: string }) {
  const { shown, copied, copy } = useCopy();
  return (
    <>
      <CopyButton copied={copied} class="button primary" disabled={!link} onClick={copy} />
      <p class="room-link" translate={false} ref={shown}>
        {link}
      </p>
      <p class="aside">{copied === false ? roomWords.copyByHand : warning}</p>
    </>
  );
}

/** The link has this page's own address: a laptop's wifi address will be another in the hall. */
function WayBack() {
  const { code } = useRoom();
  const link = wayBackLink(urlOf(roomPath(code)), tokenFor(code));
  return (
    <div class={css.privateLink}>
      <p>{wayBack.advice}</p>
      <SecretLink link={link} warning={wayBack.warning} />
      <p class="hint">{wayBack.elsewhere}</p>
    </div>
  );
}

const wayBackPage: Page = { title: () => wayBack.title, allowed: forFullHosts, Body: WayBack };

/** What a link hands over: a seat, or with null a role. */
type Offered = SeatId | null;

/** Makes an offer, and follows it until it is taken. No code is shown before it is stored. */
function useOffer(seat: Offered, host: boolean, scorer: boolean) {
  const room = useRoom();
  const { run } = useMenu();
  const [code, setCode] = useState<string | null>(null);
  const [stage, setStage] = useState<'open' | 'failed' | 'taken'>('open');
  async function offer() {
    const code = newClaimCode();
    const stored = await run({
      type: 'offer',
      code,
      ...(scorer ? { scorer } : { host }),
      ...(seat !== null && { seat }),
    });
    setStage(stored ? 'open' : 'failed');
    if (stored) setCode(code);
  }
  useLayoutEffect(() => {
    void offer();
    return room.onEvent((event) => {
      if (event.type === 'handed-over' && event.seat === seat && !!event.scorer === scorer)
        setStage('taken');
    });
  }, []);
  return { stage, offer, link: code && room.link && claimLink(room.link, code, scorer) };
}

interface PrivateLinkProps {
  readonly seat: Offered;
  /** With this the role is a scorer's, and otherwise a host's. */
  readonly scorer?: { readonly advice: string; readonly warning: string };
}

export function PrivateLink({ seat, scorer }: PrivateLinkProps) {
  const menu = useMenu();
  const { seats } = menu.you;
  // A host who moves their last seat is moving house, and wants the controls there too.
  const [withControls] = useState(forFullHosts(menu) && seats.length === 1 && seats[0] === seat);
  const { stage, offer, link } = useOffer(seat, seat === null || withControls, !!scorer);
  const { advice, warning } = scorer ?? {
    advice: seat === null ? words.hostLinkAdvice : words.seatLinkAdvice({ withControls }),
    warning: words.linkWarning,
  };
  if (stage === 'failed') return <Row icon="phone" label={words.makeLink} onPress={offer} />;
  return (
    <div class={css.privateLink}>
      <p role="status">{stage === 'taken' ? words.linkTaken : advice}</p>
      {stage === 'open' && <QrCode class={css.qr} text={link} />}
      {stage === 'open' && <SecretLink link={link} warning={warning} />}
    </div>
  );
}

export const seatLinkPage = (seat: SeatId): Page => ({
  title: ({ state }) => words.seatLinkTitle({ name: seatName(state, seat) }),
  Body: () => <PrivateLink seat={seat} />,
});

export const hostLinkPage: Page = {
  title: () => terms.hostLink,
  allowed: forFullHosts,
  Body: () => (
    <>
      <PrivateLink seat={null} />
      <PageRow icon="home" label={wayBack.title} hint={wayBack.hint} to={wayBackPage} />
    </>
  ),
};
