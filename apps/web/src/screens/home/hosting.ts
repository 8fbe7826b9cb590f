import { openRoom, randomKey } from '@beetle/client';
import { isSeed, type RoomOptions } from '@beetle/engine';
import { useState } from 'preact/hooks';
import { BASE } from '../../state/base.ts';
import { roomPath } from '../../state/paths.ts';
import { navigate } from '../../state/route.ts';
import { keepToken } from '../../state/tokens.ts';
import { home } from '../../words/home.ts';
import { wordRefusal } from '../../words/refusals.ts';

/** The seed that was typed: undefined for none, and null for something that is not one. */
export function readSeed(typed: string): number | undefined | null {
  const text = typed.normalize('NFKC').trim();
  if (text === '') return undefined;
  return /^\d+$/.test(text) && isSeed(Number(text)) ? Number(text) : null;
}

/** Opens a room with this device as its host and goes there. Resolves to what went wrong, if any. */
async function open(options: RoomOptions, typedSeed: string): Promise<string> {
  const seed = readSeed(typedSeed);
  if (seed === null) return home.badSeed;
  const token = randomKey();
  const opened = await openRoom(BASE, { ...options, seed, token });
  if (!opened.ok) return wordRefusal(opened);
  keepToken(opened.value.code, token);
  navigate(roomPath(opened.value.code));
  return '';
}

export function useHosting() {
  const [status, setStatus] = useState({ busy: false, error: '' });

  function host(options: RoomOptions, typedSeed = ''): void {
    if (status.busy) return;
    setStatus({ busy: true, error: '' });
    void open(options, typedSeed).then((error) => setStatus({ busy: false, error }));
  }

  return { ...status, host };
}
