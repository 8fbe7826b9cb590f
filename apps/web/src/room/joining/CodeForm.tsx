import { CODE_LENGTH, readCode } from '@beetle/protocol';
import { home } from '../../i18n/compiled/home.ts';
import { wordRefusal } from '../../i18n/refusal.ts';
import { roomPath } from '../../navigation/paths.ts';
import { navigate } from '../../navigation/router.ts';
import { askRoom } from '../../transport/rooms.ts';
import { FieldForm } from '../../ui/FieldForm.tsx';
import * as css from './CodeForm.module.css';

const INPUT = { class: css.codeInput, autocomplete: 'off', autocapitalize: 'characters' } as const;

async function enter(typed: string): Promise<string | null> {
  const code = readCode(typed);
  if (!code) return home.badCode({ length: CODE_LENGTH });
  const found = await askRoom(code, (rooms) => rooms.find(code));
  if (!found.ok) return wordRefusal(found);
  // A pasted private link keeps its fragment.
  navigate(roomPath(code) + (/#\S+/.exec(typed)?.[0] ?? ''));
  return null;
}

/** Leads to the room with a typed code or a pasted link. */
export const CodeForm = () => (
  <FieldForm label={home.haveCode} action={home.find} input={INPUT} onSubmit={enter} />
);
