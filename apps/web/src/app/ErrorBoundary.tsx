import type { ComponentChildren } from 'preact';
import { useEffect, useErrorBoundary } from 'preact/hooks';
import { common } from '../i18n/compiled/common.ts';
import { route } from '../navigation/router.ts';
import { reloadOnce } from '../transport/reloading.ts';
import { HomeLink } from '../ui/Link.tsx';
import { Message } from '../ui/Message.tsx';
import { ReloadButton } from '../ui/ReloadButton.tsx';

/** A fault in drawing a page leaves a way on, not a frozen screen. */
export function ErrorBoundary({ children }: { readonly children: ComponentChildren }) {
  const [error, drawAgain] = useErrorBoundary((thrown) => {
    console.error(thrown);
    // It may be a kind of room, or a rule set, that only a newer page can draw.
    reloadOnce();
  });
  useEffect(() => (error ? drawAgain() : undefined), [route.value]);
  if (!error) return <>{children}</>;
  return (
    <Message heading={common.broken}>
      <p>{common.brokenAdvice}</p>
      <ReloadButton class="button primary" />
      <HomeLink />
    </Message>
  );
}
