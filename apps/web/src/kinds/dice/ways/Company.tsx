import { useState } from 'preact/hooks';
import { dice } from '../../../i18n/compiled/dice.ts';
import { ways as words } from '../../../i18n/compiled/ways.ts';
import { SERVERLESS } from '../../../platform/base.ts';
import { AskPassword } from '../../../room/host-password/AskPassword.ts';
import { useHosting } from '../../../room/hosting.ts';
import { Dialog } from '../../../ui/Dialog.tsx';
import { Icon } from '../../../ui/Icon.tsx';
import * as css from './Company.module.css';
import { WayPicker } from './WayPicker.tsx';
import { WAYS, type Way } from './ways.ts';

/** From `count` dice alone to a table with names, turns and a pad: on this device, or shared. */
export function Company({ count }: { readonly count: number }) {
  const { host, busy, busyHere, error, question } = useHosting();
  const [isChoosing, setChoosing] = useState(false);
  function playHere(way: Way) {
    setChoosing(false);
    host({ kind: 'dice', ...WAYS[way], onDevice: true });
  }
  return (
    <div class={css.company}>
      <button
        type="button"
        class="button"
        aria-haspopup="dialog"
        disabled={busyHere}
        onClick={() => setChoosing(true)}
      >
        <Icon name="phone" />
        {words.onDevice}
      </button>
      {!SERVERLESS && (
        <button
          type="button"
          class="button"
          disabled={busy}
          onClick={() => host({ kind: 'dice', count })}
        >
          <Icon name="invite" />
          {dice.share}
        </button>
      )}
      <p class="error" role="alert">
        {error}
      </p>
      {question && <AskPassword question={question} />}
      {isChoosing && (
        <Dialog title={words.title} onClose={() => setChoosing(false)}>
          <WayPicker chosen={undefined} onChoose={playHere} />
        </Dialog>
      )}
    </div>
  );
}
