import { useLayoutEffect, useState } from 'preact/hooks';

const PREFIX = '#claim=';

/** A private link. Its code is in the fragment, which no browser sends to a server. */
export const claimLink = (roomLink: string, code: string): string => roomLink + PREFIX + code;

/** The code of a private link that was opened, and a way to drop it. The address keeps none. */
export function useClaimCode(): [string | null, () => void] {
  const [code, setCode] = useState<string | null>(null);
  useLayoutEffect(() => {
    function take() {
      if (!location.hash.startsWith(PREFIX)) return;
      setCode(location.hash.slice(PREFIX.length));
      history.replaceState(null, '', location.pathname + location.search);
    }
    take();
    addEventListener('hashchange', take);
    return () => removeEventListener('hashchange', take);
  }, []);
  return [code, () => setCode(null)];
}
