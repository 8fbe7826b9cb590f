import { useEffect, useState } from 'preact/hooks';
import { BASE, urlOf } from '../../platform/base.ts';
import { fetchShareBase, pickedBase } from './network.ts';

/** A page's link to send, from outside any room. Null for a file, which others do not have. */
export function useShareLink(path: string): string | null {
  const [base, setBase] = useState(BASE);
  useEffect(() => {
    void fetchShareBase().then((shared) => setBase(shared ?? BASE));
  }, []);
  return base.startsWith('http') ? urlOf(path, pickedBase(base)) : null;
}
