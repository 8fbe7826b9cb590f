import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { useBeforePrint } from '../../platform/printing.ts';
import { Artwork, type WorkProps } from '../../play/ending/Frames.tsx';

/** An empty frame until it comes near the screen or is printed, since a hall's album has thousands. */
export function NearArtwork({ state, work }: WorkProps) {
  const frame = useRef<HTMLDivElement>(null);
  const [isWanted, setWanted] = useState(false);
  useBeforePrint(() => setWanted(true), []);
  useLayoutEffect(() => {
    const observer = new IntersectionObserver(
      (changes) => changes.some(({ isIntersecting }) => isIntersecting) && setWanted(true),
      { rootMargin: '150% 0px' },
    );
    if (frame.current) observer.observe(frame.current);
    return () => observer.disconnect();
  }, [isWanted]);
  return isWanted ? <Artwork state={state} work={work} /> : <div ref={frame} class="frame" />;
}
