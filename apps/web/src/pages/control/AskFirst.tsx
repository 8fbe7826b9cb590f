import type { Answer } from '@beetle/client';
import { useState } from 'preact/hooks';
import { Confirm, type Question } from '../../ui/Confirm.tsx';
import { Dialog } from '../../ui/Dialog.tsx';
import { useAction } from './action.ts';

interface AskFirstProps {
  readonly label: string;
  readonly class?: string;
  readonly question: Question;
  readonly act: () => Promise<Answer<unknown>>;
  readonly onDone: () => void;
}

/** A button that asks before it acts. If that fails, the question stays and says why. */
export function AskFirst({ label, class: look = 'button', question, act, onDone }: AskFirstProps) {
  const [asking, setAsking] = useState(false);
  const { error, run } = useAction();
  const close = () => setAsking(false);
  function done() {
    close();
    onDone();
  }
  return (
    <>
      <button type="button" class={look} aria-haspopup="dialog" onClick={() => setAsking(true)}>
        {label}
      </button>
      {asking && (
        <Dialog title={question.title} alert={error} onClose={close}>
          <Confirm question={question} onYes={() => run(act, done)} onNo={close} />
        </Dialog>
      )}
    </>
  );
}
