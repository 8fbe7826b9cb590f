import { signal } from '@preact/signals';
import type { FunctionComponent } from 'preact';
import { useEffect, useLayoutEffect } from 'preact/hooks';
import { common } from '../words/common.ts';
import { Message, Waiting } from './Message.tsx';

const RETRY_MS = 1000;

type Load<Props> = () => Promise<FunctionComponent<Props>>;

/** A screen that is downloaded when first shown: `lazy(async () => (await import('./X.tsx')).X)`. */
export const lazy = <Props extends object>(load: Load<Props>): FunctionComponent<Props> =>
  deferred(load, () => <Waiting text={common.loading} />, LoadFailed);

/** Like `lazy`, for a dialog or a piece of a page. The page around it stays usable. */
export const lazyPart = <Props extends object>(load: Load<Props>): FunctionComponent<Props> =>
  deferred(load, PartPending, PartFailed);

function deferred<Props extends object>(
  load: Load<Props>,
  Pending: FunctionComponent,
  Failed: FunctionComponent,
): FunctionComponent<Props> {
  const loaded = signal<FunctionComponent<Props> | 'failed' | null>(null);
  const pause = () => new Promise((resolve) => setTimeout(resolve, RETRY_MS));

  async function fetchScreen() {
    loaded.value = await load()
      .catch(() => pause().then(load))
      .catch(() => 'failed' as const);
  }

  return function Lazy(props) {
    useLayoutEffect(() => void fetchScreen(), []);
    const Screen = loaded.value;
    if (Screen === 'failed') return <Failed />;
    return Screen ? <Screen {...props} /> : <Pending />;
  };
}

/** Some browsers remember a failed import, and an upgrade renames it. A reload mends both. */
const reload = () => location.reload();

function LoadFailed() {
  useEffect(() => {
    addEventListener('online', reload);
    return () => removeEventListener('online', reload);
  }, []);
  return (
    <Message heading={common.loadFailed}>
      <p>{common.loadAdvice}</p>
      <button type="button" class="button primary" onClick={reload}>
        {common.tryAgain}
      </button>
    </Message>
  );
}

const PartPending = () => <p class="banner unhurried">{common.loading}</p>;

const PartFailed = () => (
  <p class="banner" role="alert">
    {common.partFailed}{' '}
    <button type="button" class="button small" onClick={reload}>
      {common.tryAgain}
    </button>
  </p>
);
