import { createPortal } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { common } from '../i18n/compiled/common.ts';
import { onDownload } from '../platform/download.ts';
import { topmost } from '../platform/topmost.ts';
import * as css from './DownloadNotice.module.css';

/** Over plain http, Chrome and its relatives hold a download back until they are told to keep it. */
const holdsBack = (): boolean => !isSecureContext && navigator.userAgent.includes('Chrome/');

/** Says so after any download, until the page is next touched. */
export function DownloadNotice() {
  const [place, setPlace] = useState<Element | null>(null);
  useLayoutEffect(() => {
    if (!holdsBack()) return;
    return onDownload(() => {
      setPlace(topmost());
      for (const type of ['pointerdown', 'keydown', 'popstate'])
        addEventListener(type, () => setPlace(null), { once: true });
    });
  }, []);
  const notice = (
    <p class={css.notice} role="alert">
      {common.downloadHeld}
    </p>
  );
  return place && createPortal(notice, place);
}
