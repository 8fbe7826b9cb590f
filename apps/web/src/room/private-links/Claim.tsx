import { useState } from 'preact/hooks';
import { menu as words } from '../../i18n/compiled/menu.ts';
import { wayBack } from '../../i18n/compiled/wayBack.ts';
import { wordRefusal } from '../../i18n/refusal.ts';
import * as confirmCss from '../../ui/Confirm.module.css';
import { Confirm } from '../../ui/Confirm.tsx';
import { Dialog } from '../../ui/Dialog.tsx';
import { type RoomSession, useRoom } from '../session.ts';
import { useTrouble } from '../trouble.ts';
import { isForScorer, readFragment } from './fragments.ts';
import { comeBackAsHost, hasSeats } from './way-back.ts';

interface ClaimProps {
  readonly fragment: string;
  readonly onDone: () => void;
}

/** Resolves to what went wrong, if anything. */
async function claim(room: RoomSession, code: string): Promise<string | null> {
  const outcome = await room.send({ type: 'claim', code });
  return outcome.ok ? null : wordRefusal(outcome);
}

/** Asks before using a private link, so that a preview which runs the page cannot spend it. */
export function Claim({ fragment, onDone }: ClaimProps) {
  const room = useRoom();
  const { kind, key } = readFragment(fragment);
  const [failure, setFailure] = useState(key ? null : words.brokenLink);
  const [busy, setBusy] = useState(false);
  async function agree() {
    if (!key || busy || !room.canSend('claim')) return;
    setBusy(true);
    const refusal = await (kind === 'host' ? comeBackAsHost : claim)(room, key);
    if (refusal === null) onDone();
    else setFailure(refusal);
  }
  const detail = wayBack.ask.detail({ hasSeats: hasSeats(room.view.you) });
  const askClaim = {
    ...words.askClaim,
    ...(isForScorer(fragment) && { detail: words.scorerLink }),
  };
  const question = kind === 'host' ? { ...wayBack.ask, detail } : askClaim;
  const title = failure ? words.claimFailed : question.title;
  return (
    <Dialog title={title} page={failure} alert={useTrouble() ?? failure} onClose={onDone}>
      {failure ? (
        <div class={confirmCss.confirm}>
          <button type="button" class="button primary" data-safe onClick={onDone}>
            {words.toRoom}
          </button>
        </div>
      ) : (
        <Confirm question={question} harmless onYes={() => void agree()} onNo={onDone} />
      )}
    </Dialog>
  );
}
