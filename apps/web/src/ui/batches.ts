import { useEffect, useState } from 'preact/hooks';
import { useBeforePrint } from '../platform/printing.ts';

/** The start of a long list, with a batch more in each frame, so that no one task draws it all. */
export function useInBatches<Item>(items: readonly Item[], batch: number): readonly Item[] {
  const [count, setCount] = useState(batch);
  useEffect(() => {
    if (count < items.length) setCount((now) => now + batch);
  }, [count, items.length]);
  useBeforePrint(() => setCount(Infinity), []);
  return items.slice(0, count);
}
