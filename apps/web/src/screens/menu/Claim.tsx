import { useState } from 'preact/hooks';
import { Confirm } from '../../components/Confirm.tsx';
import { Dialog } from '../../components/Dialog.tsx';
import { useRoom } from '../../state/room.ts';
import { isKey } from '../../state/tokens.ts';
import { useTrouble } from '../../state/trouble.ts';
import { menu as words } from '../../words/menu.ts';
import { wordRefusal } from '../../words/refusals.ts';

/** Asks before using a private link, so that a preview which runs the page cannot spend it. */
export function Claim({ code, onDone }: { readonly code: string; readonly onDone: () => void }) {
  const room = useRoom();
  const [failure, setFailure] = useState(isKey(code) ? null : words.brokenLink);
  async function claim() {
    if (!room.canSend('claim')) return;
    const outcome = await room.send({ type: 'claim', code });
    if (outcome.ok) onDone();
    else setFailure(wordRefusal(outcome));
  }
  const title = failure ? words.claimFailed : words.askClaim.title;
  return (
    <Dialog title={title} page={failure} alert={useTrouble() ?? failure} onClose={onDone}>
      {failure ? (
        <div class="confirm">
          <button type="button" class="button primary" data-safe onClick={onDone}>
            {words.toRoom}
          </button>
        </div>
      ) : (
        <Confirm question={words.askClaim} harmless onYes={() => void claim()} onNo={onDone} />
      )}
    </Dialog>
  );
}
