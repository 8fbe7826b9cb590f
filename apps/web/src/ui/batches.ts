import { useEffect, useState } from 'preact/hooks';

/** The start of a long list, with a batch more in each frame, so that no one task draws it all. */
export function useInBatches<Item>(items: readonly Item[], batch: number): readonly Item[] {
  const [count, setCount] = useState(batch);
  useEffect(() => {
    if (count < items.length) setCount(count + batch);
  }, [count, items.length]);
  useEffect(() => {
    // The browser's own Print does not wait.
    const drawAll = () => setCount(Infinity);
    addEventListener('beforeprint', drawAll);
    return () => removeEventListener('beforeprint', drawAll);
  }, []);
  return items.slice(0, count);
}
