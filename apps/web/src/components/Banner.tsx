import { useEffect, useRef, useState } from 'preact/hooks';
import { useRoom } from '../state/room.ts';
import { useTrouble } from '../state/trouble.ts';
import { common } from '../words/common.ts';

const NEWS_MS = 5000;

/** True for a few seconds after this device is given the host role. */
function useJustPromoted(): boolean {
  const { host } = useRoom().view.you;
  const was = useRef(host);
  const [promoted, setPromoted] = useState(false);
  useEffect(() => {
    setPromoted(host && !was.current);
    was.current = host;
    const timer = setTimeout(() => setPromoted(false), NEWS_MS);
    return () => clearTimeout(timer);
  }, [host]);
  return promoted;
}

/** Lies over the top bar, so that nothing moves under a thumb when it appears. */
export function Banner() {
  const promoted = useJustPromoted();
  const text = useTrouble() ?? (promoted && common.promoted);
  return <div role="alert">{text && <p class="banner unhurried">{text}</p>}</div>;
}
