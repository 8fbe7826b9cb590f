import { control as words } from '../../i18n/compiled/control.ts';
import { wordRefusal } from '../../i18n/refusal.ts';
import { HOME_PATH } from '../../navigation/paths.ts';
import { FieldForm } from '../../ui/FieldForm.tsx';
import { Link } from '../../ui/Link.tsx';
import { Message } from '../../ui/Message.tsx';
import { get, SILENT } from './api.ts';
import { controlKey, keepKey, keyIn } from './key.ts';

/** For a page with no key, or one that is no longer the server's. A guest may well land here. */
export function Locked({ onOpened }: { readonly onOpened: () => void }) {
  async function tryKey(typed: string): Promise<string | null> {
    const key = keyIn(typed);
    const answer = key
      ? await get('status', key)
      : ({ ok: false, code: 'wrong-key', message: '' } as const);
    if (!answer.ok) return answer === SILENT ? words.silent : wordRefusal(answer);
    keepKey(key ?? '');
    onOpened();
    return null;
  }
  return (
    <Message heading={controlKey.value ? words.locked.old : words.locked.title}>
      <p>{words.locked.advice}</p>
      <FieldForm
        label={words.locked.label}
        action={words.locked.action}
        input={{ autocomplete: 'off' }}
        secret
        onSubmit={tryKey}
      />
      <Link to={HOME_PATH} class="button quiet">
        {words.locked.play}
      </Link>
    </Message>
  );
}

export const Stopped = () => (
  <Message heading={words.stopped.title}>
    <p role="status">{words.stopped.advice}</p>
  </Message>
);
