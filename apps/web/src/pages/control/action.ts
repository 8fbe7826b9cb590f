import type { Answer } from '@beetle/client';
import { useState } from 'preact/hooks';
import { control as words } from '../../i18n/compiled/control.ts';
import { wordRefusal } from '../../i18n/refusal.ts';
import { SILENT } from './api.ts';

/** For buttons that ask something of the server: whether one is waiting, and what last went wrong. */
export function useAction() {
  const [{ busy, error }, setStatus] = useState({ busy: false, error: '' });
  async function run<Value>(ask: () => Promise<Answer<Value>>, then?: (value: Value) => void) {
    if (busy) return;
    setStatus({ busy: true, error: '' });
    const answer = await ask();
    const failed = answer === SILENT ? words.silent : '';
    setStatus({ busy: false, error: answer.ok ? '' : failed || wordRefusal(answer) });
    if (answer.ok) then?.(answer.value);
  }
  return { busy, error, run };
}
