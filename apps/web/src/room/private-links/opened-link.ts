import { useLayoutEffect, useState } from 'preact/hooks';
import { amendEntry, entry } from '../../platform/history.ts';

const PRIVATE = /^#(claim|host)=/;

/** The fragment of a private link that was opened, and a way to drop it. The address keeps none. */
export function usePrivateLink(): [string | null, () => void] {
  const [fragment, setFragment] = useState(entry().question ?? null);
  function ask(question: string | null) {
    amendEntry({ question }, location.pathname + location.search);
    setFragment(question);
  }
  useLayoutEffect(() => {
    const take = () => PRIVATE.test(location.hash) && ask(location.hash);
    take();
    addEventListener('hashchange', take);
    return () => removeEventListener('hashchange', take);
  }, []);
  return [fragment, () => ask(null)];
}
