import { signal } from '@preact/signals';
import type { FunctionComponent } from 'preact';
import { useEffect } from 'preact/hooks';
import { common } from '../words/common.ts';
import { Message, Waiting } from './Message.tsx';

const RETRY_MS = 1000;

/** A screen that is downloaded when first shown: `lazy(async () => (await import('./X.tsx')).X)`. */
export function lazy<Props extends object>(
  load: () => Promise<FunctionComponent<Props>>,
): FunctionComponent<Props> {
  const loaded = signal<FunctionComponent<Props> | 'failed' | null>(null);
  const pause = () => new Promise((resolve) => setTimeout(resolve, RETRY_MS));

  async function fetchScreen() {
    loaded.value = await load()
      .catch(() => pause().then(load))
      .catch(() => 'failed' as const);
  }

  return function Lazy(props) {
    useEffect(() => void fetchScreen(), []);
    const Screen = loaded.value;
    if (Screen === 'failed') return <LoadFailed />;
    return Screen ? <Screen {...props} /> : <Waiting text={common.loading} />;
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
