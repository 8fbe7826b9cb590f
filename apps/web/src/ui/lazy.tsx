import { signal } from '@preact/signals';
import type { FunctionComponent } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { common } from '../i18n/compiled/common.ts';
import { recoverDownload, reloadIfServing, withStyles } from '../transport/reloading.ts';
import { HomeLink } from './Link.tsx';
import { Message, Waiting } from './Message.tsx';

type Load<Props> = () => Promise<FunctionComponent<Props>>;

/** `preload` fetches it ahead of need. If that fails, it is tried again when it is shown. */
type Lazy<Props> = FunctionComponent<Props> & { preload(): void; isLoaded(): boolean };

/** A screen that is downloaded when first shown: `lazy(async () => (await import('./X.tsx')).X)`. */
export const lazy = <Props extends object>(load: Load<Props>): Lazy<Props> =>
  deferred(load, () => <Waiting text={common.loading} />, LoadFailed);

/** Like `lazy`, for a dialog or a piece of a page. The page around it stays usable. */
export const lazyPart = <Props extends object>(load: Load<Props>): Lazy<Props> =>
  deferred(load, PartPending, PartFailed);

function deferred<Props extends object>(
  load: Load<Props>,
  Pending: FunctionComponent,
  Failed: FunctionComponent,
): Lazy<Props> {
  const loaded = signal<FunctionComponent<Props> | 'failed' | null>(null);

  async function fetchScreen() {
    loaded.value = await withStyles(load);
  }

  function Lazy(props: Props) {
    useLayoutEffect(() => {
      let shown = true;
      fetchScreen().catch(() => {
        loaded.value = 'failed';
        return recoverDownload(fetchScreen, () => shown);
      });
      return () => {
        shown = false;
      };
    }, []);
    const Screen = loaded.value;
    if (Screen === 'failed') return <Failed />;
    return Screen ? <Screen {...props} /> : <Pending />;
  }
  Lazy.preload = () => void fetchScreen().catch(() => {});
  Lazy.isLoaded = () => typeof loaded.value === 'function';
  return Lazy;
}

const LoadFailed = () => (
  <Message heading={common.loadFailed}>
    <p>{common.loadAdvice}</p>
    <button type="button" class="button primary" onClick={reloadIfServing}>
      {common.tryAgain}
    </button>
    <HomeLink />
  </Message>
);

const PartPending = () => <p class="banner unhurried">{common.loading}</p>;

const PartFailed = () => (
  <p class="banner" role="alert">
    {common.partFailed}{' '}
    <button type="button" class="button small" onClick={reloadIfServing}>
      {common.tryAgain}
    </button>
  </p>
);
