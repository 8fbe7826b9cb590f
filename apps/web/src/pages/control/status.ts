import type { ControlStatus } from '@beetle/protocol';
import { useEffect, useState } from 'preact/hooks';
import { get, SILENT } from './api.ts';
import { keepKey } from './key.ts';

const EVERY_MS = 2000;

type Standing = ControlStatus | 'asking' | 'locked' | 'stopped';

/** How the server stands, kept up to date. A key that is refused is not tried again: that would be guessing. */
export function useStatus(key: string | null): [Standing, () => void] {
  const [standing, setStanding] = useState<Standing>('asking');
  const [round, setRound] = useState(0);
  useEffect(() => {
    if (key === null) return;
    let [timer, isOver] = [0, false];
    async function ask() {
      const answer = await get<ControlStatus>('status');
      if (isOver) return;
      if (!answer.ok && answer.code !== 'unavailable') return setStanding('locked');
      if (answer.ok && answer.value.pass) keepKey(answer.value.pass);
      if (answer.ok) setStanding(answer.value);
      // A server whose storage is failing is still running, and can still be stopped.
      else setStanding((last) => (answer === SILENT || last === 'asking' ? 'stopped' : last));
      timer = window.setTimeout(ask, EVERY_MS);
    }
    void ask();
    return () => {
      isOver = true;
      clearTimeout(timer);
    };
  }, [key, round]);
  return [key === null ? 'locked' : standing, () => setRound((last) => last + 1)];
}
