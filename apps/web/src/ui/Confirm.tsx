import type { Phrase } from '../i18n/icu.ts';
import { useElapsed } from '../platform/timeout.ts';
import * as css from './Confirm.module.css';

/** The second half of a double tap must not land on an answer. */
export const ARMED_AFTER_MS = 400;

export interface Question {
  readonly title: Phrase;
  /** What saying yes will do. */
  readonly detail: Phrase;
  readonly yes: string;
  readonly no: string;
}

interface ConfirmProps {
  readonly question: Question;
  /** Saying yes loses nothing, so it is not dressed as a danger. */
  readonly harmless?: boolean;
  readonly onYes: () => void;
  readonly onNo: () => void;
}

/** The body of a dialog that asks before acting. The safe answer takes the focus. */
export function Confirm({ question, harmless, onYes, onNo }: ConfirmProps) {
  const armed = useElapsed(ARMED_AFTER_MS);
  return (
    <div class={css.confirm}>
      <p id="confirm-detail">{question.detail}</p>
      <button
        type="button"
        class="button"
        aria-describedby="confirm-detail"
        data-safe
        onClick={({ detail }) => (armed || detail < 2) && onNo()}
      >
        {question.no}
      </button>
      <button
        type="button"
        class={harmless ? 'button primary' : 'button danger'}
        aria-disabled={!armed}
        onClick={() => armed && onYes()}
      >
        {question.yes}
      </button>
    </div>
  );
}
