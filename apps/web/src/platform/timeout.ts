import { type Inputs, useEffect, useLayoutEffect, useRef, useState } from 'preact/hooks';

/** Acts after `ms`, or never if that is null. The wait begins again whenever `inputs` change. */
export function useTimeout(action: () => void, ms: number | null, inputs?: Inputs): void {
  // An ordinary effect runs a frame late, and a wait that has been called off could still end.
  useLayoutEffect(() => {
    if (ms === null) return;
    const timer = setTimeout(action, ms);
    return () => clearTimeout(timer);
  }, inputs);
}

/** False until the component has been shown for this long. */
export function useElapsed(ms: number): boolean {
  const [elapsed, setElapsed] = useState(false);
  useTimeout(() => setElapsed(true), ms, [ms]);
  return elapsed;
}

/** News for `ms` after a value changes. `tell` is given the old value, and any news still showing. */
export function useChange<Value, News>(
  now: Value,
  ms: number,
  tell: (was: Value, showing?: News) => News,
) {
  const was = useRef(now);
  const [news, setNews] = useState<News>();
  useEffect(() => {
    setNews(tell(was.current, news));
    was.current = now;
    const timer = setTimeout(() => setNews(undefined), ms);
    return () => clearTimeout(timer);
  }, [JSON.stringify(now)]);
  return news;
}
