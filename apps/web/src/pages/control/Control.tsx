import { useLayoutEffect, useState } from 'preact/hooks';
import { common } from '../../i18n/compiled/common.ts';
import { control as words } from '../../i18n/compiled/control.ts';
import { preferences } from '../../i18n/compiled/preferences.ts';
import { useTitle } from '../../platform/title.ts';
import { Brand } from '../../ui/Brand.tsx';
import { Dialog } from '../../ui/Dialog.tsx';
import { IconButton } from '../../ui/Icon.tsx';
import { LanguagePicker } from '../../ui/LanguagePicker.tsx';
import { Waiting } from '../../ui/Message.tsx';
import { Locked, Stopped } from './Closed.tsx';
import * as css from './Control.module.css';
import { FarAway } from './FarAway.tsx';
import { Guests } from './Guests.tsx';
import { Host } from './Host.tsx';
import { Keeping } from './Keeping.tsx';
import { controlKey, takeKeyFromAddress } from './key.ts';
import { Rooms } from './Rooms.tsx';
import { useStatus } from './status.ts';

/** The page of whoever runs the server. */
export function Control() {
  useState(takeKeyFromAddress);
  const [status, refresh] = useStatus(controlKey.value);
  useTitle(words.title);
  useLayoutEffect(() => {
    addEventListener('hashchange', takeKeyFromAddress);
    return () => removeEventListener('hashchange', takeKeyFromAddress);
  }, []);
  if (status === 'asking') return <Waiting text={common.loading} />;
  if (status === 'locked') return <Locked onOpened={refresh} />;
  if (status === 'stopped') return <Stopped />;
  return (
    <main class={css.control}>
      <header class={css.top}>
        <Brand />
        <Language />
      </header>
      <Host />
      <div class={css.inviting}>
        <Guests status={status} />
        {status.tunnel.status !== 'unavailable' && <FarAway status={status} onChange={refresh} />}
      </div>
      <div class={css.kept}>
        <Rooms count={status.roomCount} onChange={refresh} />
        <Keeping status={status} onChange={refresh} />
      </div>
    </main>
  );
}

/** A globe, for whoever cannot read the page. */
function Language() {
  const [open, setOpen] = useState(false);
  return (
    <>
      <IconButton icon="globe" label={preferences.language} onPress={() => setOpen(true)} />
      {open && (
        <Dialog title={common.preferences} onClose={() => setOpen(false)}>
          <LanguagePicker />
        </Dialog>
      )}
    </>
  );
}
