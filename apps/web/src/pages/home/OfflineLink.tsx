import { useEffect, useState } from 'preact/hooks';
import { home } from '../../i18n/compiled/home.ts';
import { SINGLE_FILE_PATH } from '../../navigation/paths.ts';
import { urlOf } from '../../platform/base.ts';
import { download } from '../../platform/download.ts';
import { askSite } from '../../transport/rooms.ts';
import { ErrorLine } from '../../ui/Message.tsx';

/** Offers the game as one file, while there is a server to send it. */
export function OfflineLink() {
  // With a service worker, this page is no sign of a server.
  const [isServed, setServed] = useState(!navigator.serviceWorker?.controller);
  const [hasFailed, setFailed] = useState(false);
  useEffect(() => {
    if (!isServed) void askSite().then(({ ok }) => setServed(ok));
  }, []);
  /** Left to the browser, a failure would be saved as the file, or would replace this page. */
  async function save(event: Event) {
    event.preventDefault();
    const file = await fetch(urlOf(SINGLE_FILE_PATH))
      .then((answer) => (answer.ok ? answer.blob() : null))
      .catch(() => null);
    setFailed(!file);
    if (file) download(SINGLE_FILE_PATH, 'text/html', file);
  }
  if (!isServed) return null;
  return (
    <>
      <a href={urlOf(SINGLE_FILE_PATH)} download={SINGLE_FILE_PATH} onClick={save}>
        {home.download}
      </a>
      {hasFailed && <ErrorLine>{home.notDownloaded}</ErrorLine>}
    </>
  );
}
