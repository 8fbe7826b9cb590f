import { randomKey } from '@beetle/client';
import type { RoomOptions } from '@beetle/engine';
import { clashIn, MAX_SEED } from '@beetle/engine';
import { useEffect, useRef, useState } from 'preact/hooks';
import { home } from '../i18n/compiled/home.ts';
import { refusals } from '../i18n/compiled/refusals.ts';
import type { Phrase } from '../i18n/icu.ts';
import { wordRefusal } from '../i18n/refusal.ts';
import { DEVICE_PREFIX, roomPath } from '../navigation/paths.ts';
import { navigate } from '../navigation/router.ts';
import { SERVERLESS } from '../platform/base.ts';
import { askRoom } from '../transport/rooms.ts';
import { readSeed } from './seed.ts';
import { keepToken, tokenFor } from './tokens.ts';
import { storageWords } from './trouble.ts';

type Hosting = RoomOptions & { readonly onDevice?: boolean };

/** Opens a room with this device as its host. */
async function open(
  { onDevice, ...options }: Hosting,
  typedSeed: string,
): Promise<{ code?: string; error?: Phrase }> {
  const seed = readSeed(typedSeed);
  if (seed === null) return { error: home.badSeed({ most: MAX_SEED }) };
  if (clashIn({ ...options, seed })) return { error: refusals['settings-clash'] };
  const prefix = onDevice || SERVERLESS ? DEVICE_PREFIX : '';
  const token = prefix ? tokenFor(prefix) : randomKey();
  const opened = await askRoom(prefix, (rooms) => rooms.open({ ...options, seed, token }));
  if (!opened.ok) return { error: storageWords(prefix) ?? wordRefusal(opened) };
  const code = prefix + opened.value.code;
  keepToken(code, token);
  return { code };
}

/** Opens a room and goes there. A room on this device need not wait for a server: it takes over. */
export function useHosting() {
  const [status, setStatus] = useState<{ asked?: Hosting; error?: Phrase }>({});
  /** An answer to any other must not take someone away from where they have gone since. */
  const awaited = useRef<Hosting | null>(null);
  useEffect(
    () => () => {
      awaited.current = null;
    },
    [],
  );
  const [busy, busyHere] = [!!status.asked, !!status.asked?.onDevice];

  function host(asked: Hosting, typedSeed = ''): void {
    if (asked.onDevice ? busyHere : busy) return;
    awaited.current = asked;
    setStatus({ asked });
    void open(asked, typedSeed).then(({ code, error }) => {
      if (awaited.current !== asked) return;
      setStatus({ error });
      if (code) navigate(roomPath(code));
    });
  }

  return { busy, busyHere, error: status.error, host };
}
