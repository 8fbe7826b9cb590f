import type { ComponentChildren } from 'preact';
import { room } from '../i18n/compiled/room.ts';
import { useCopy } from '../platform/clipboard.ts';
import * as css from './Address.module.css';
import { CopyButton } from './CopyButton.tsx';
import { ErrorLine } from './Message.tsx';
import { MAX_QR_BYTES, QrCode } from './QrCode.tsx';

/** An address for guests, to scan, read out or copy. */
export function Address({
  url,
  children,
}: {
  readonly url: string;
  readonly children: ComponentChildren;
}) {
  const { shown, copied, copy } = useCopy();
  return (
    <div class={css.address}>
      {url.length <= MAX_QR_BYTES && <QrCode class={css.qr} text={url} />}
      <div class={css.beside}>
        <p>{children}</p>
        <p class={css.url} translate={false} dir="ltr" ref={shown}>
          {url}
        </p>
        <CopyButton class="button small" copied={copied} onClick={copy} />
        <ErrorLine>{copied === false && room.copyByHand}</ErrorLine>
      </div>
    </div>
  );
}
