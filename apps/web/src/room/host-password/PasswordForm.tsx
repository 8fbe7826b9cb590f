import { hostPassword as words } from '../../i18n/compiled/hostPassword.ts';
import { Dialog } from '../../ui/Dialog.tsx';
import { FieldForm } from '../../ui/FieldForm.tsx';
import type { PasswordQuestion } from '../hosting.ts';
import * as css from './PasswordForm.module.css';

interface PasswordProps {
  readonly question: PasswordQuestion;
}

/** The box hides what is typed, as an organiser's screen may be on the projector. */
export const PasswordForm = ({ question }: PasswordProps) => (
  <div class={css.password}>
    <p>{words.why}</p>
    <FieldForm
      label={words.label}
      action={words.action}
      input={{ autocomplete: 'current-password' }}
      secret
      focus
      onSubmit={question.answer}
    />
    <p class="hint">{words.hint}</p>
  </div>
);

export const PasswordDialog = ({ question }: PasswordProps) => (
  <Dialog title={words.title} onClose={question.cancel}>
    <PasswordForm question={question} />
  </Dialog>
);
