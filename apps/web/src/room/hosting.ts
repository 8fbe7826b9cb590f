import { randomKey } from '@beetle/client';
import type { RoomOptions } from '@beetle/engine';
import { clashIn } from '@beetle/engine';
import type { CreateRequest, RefusalReason } from '@beetle/protocol';
import { useEffect, useRef, useState } from 'preact/hooks';
import { refusals } from '../i18n/compiled/refusals.ts';
import type { Phrase } from '../i18n/icu.ts';
import { wordRefusal } from '../i18n/refusal.ts';
import { DEVICE_PREFIX, roomPath } from '../navigation/paths.ts';
import { navigate } from '../navigation/router.ts';
import { SERVERLESS } from '../platform/base.ts';
import { storage } from '../platform/storage.ts';
import { askRoom } from '../transport/rooms.ts';
import { keepToken, tokenFor } from './tokens.ts';
import { storageWords } from './trouble.ts';

type Hosting = RoomOptions & { readonly onDevice?: boolean };

const PASSWORD_KEY = 'host-password';

interface Outcome {
  readonly code?: string;
  readonly error?: Phrase;
  readonly refusal?: RefusalReason;
}

/** The server wants its host password before it opens the room that was asked for. */
export interface PasswordQuestion {
  /** Resolves to what went wrong, or to null once the room is open. */
  answer(password: string): Promise<string | null>;
  cancel(): void;
}

/** A password is remembered from when it first works until it no longer does. */
async function openOnServer(request: CreateRequest, typed?: string) {
  const password = typed ?? storage.get(PASSWORD_KEY) ?? undefined;
  const opened = await askRoom('', (rooms) => rooms.open({ ...request, password }));
  if (opened.ok && typed) storage.set(PASSWORD_KEY, typed);
  const isWrong = !opened.ok && opened.code === 'wrong-password';
  if (isWrong && password === storage.get(PASSWORD_KEY)) storage.remove(PASSWORD_KEY);
  return opened;
}

/** Opens a room with this device as its host. */
async function open({ onDevice, ...options }: Hosting, password?: string): Promise<Outcome> {
  if (clashIn(options)) return { error: refusals['settings-clash'] };
  const prefix = onDevice || SERVERLESS ? DEVICE_PREFIX : '';
  const request = { ...options, token: prefix ? tokenFor(prefix) : randomKey() };
  const opened = await (prefix
    ? askRoom(prefix, (rooms) => rooms.open(request))
    : openOnServer(request, password));
  if (!opened.ok) return { error: storageWords(prefix) ?? wordRefusal(opened), refusal: opened };
  const code = prefix + opened.value.code;
  keepToken(code, request.token);
  return { code };
}

interface Status {
  readonly asked?: Hosting;
  readonly error?: Phrase;
  readonly question?: PasswordQuestion;
}

/**
 * Opens a room and goes there. A room on this device need not wait for a server: it takes over.
 * Whoever calls it must show both `error` and `question`.
 */
export function useHosting() {
  const [status, setStatus] = useState<Status>({});
  /** An answer to any other must not take someone away from where they have gone since. */
  const awaited = useRef<Hosting | null>(null);
  useEffect(
    () => () => {
      awaited.current = null;
    },
    [],
  );
  const [busy, busyHere] = [!!status.asked, !!status.asked?.onDevice];

  function host(asked: Hosting, onOpened?: () => void): void {
    if (asked.onDevice ? busyHere : busy) return;
    awaited.current = asked;
    setStatus({ asked });
    void open(asked).then(({ code, error, refusal }) => {
      if (awaited.current !== asked) return;
      const needsPassword = refusal?.code === 'wrong-password';
      setStatus(needsPassword ? { question: questionFor(asked) } : { error });
      if (!code) return;
      navigate(roomPath(code));
      onOpened?.();
    });
  }

  const questionFor = (asked: Hosting): PasswordQuestion => ({
    async answer(password) {
      const { code, refusal } = await open(asked, password);
      if (code && awaited.current === asked) navigate(roomPath(code));
      return refusal ? wordRefusal(refusal) : null;
    },
    cancel() {
      awaited.current = null;
      setStatus({});
    },
  });

  return { busy, busyHere, error: status.error, question: status.question, host };
}
