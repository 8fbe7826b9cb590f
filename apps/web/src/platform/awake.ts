import { useEffect } from 'preact/hooks';

type Release = () => unknown;

/** A browser may refuse until the page is touched, and lets go whenever the page is hidden. */
const CHANCES = ['visibilitychange', 'click'];

async function hold(onLost: () => void): Promise<Release> {
  // Plain http has no Wake Lock.
  if (!navigator.wakeLock) return playBlankVideo(onLost);
  const lock = await navigator.wakeLock.request('screen');
  lock.onrelease = onLost;
  return () => lock.release();
}

/** Returns a function that lets the screen sleep again. */
function keepAwake(): () => void {
  let held: Promise<Release> | undefined;
  const drop = (which = held) => {
    if (held === which) held = undefined;
    which?.then((release) => release()).catch(() => undefined);
  };
  const take = () => {
    if (held || document.hidden) return;
    const mine = hold(() => drop(mine));
    held = mine;
    mine.catch(() => drop(mine));
  };
  take();
  for (const type of CHANCES) document.addEventListener(type, take);
  return () => {
    for (const type of CHANCES) document.removeEventListener(type, take);
    drop();
  };
}

/** Keeps the screen on while the calling component is shown, where the device allows it. */
export function useAwake(): void {
  useEffect(keepAwake, []);
}

/** Browsers keep the screen on for a live video. Returns a function that removes it. */
function playBlankVideo(onLost: () => void): () => void {
  const canvas = document.createElement('canvas');
  const pen = canvas.getContext('2d');
  const video = Object.assign(document.createElement('video'), {
    muted: true,
    playsInline: true,
    srcObject: canvas.captureStream(),
    onpause: onLost,
  });
  // It must lie within the screen to count as shown.
  video.style.cssText =
    'position: fixed; bottom: 0; left: 0; width: 2px; height: 2px; opacity: 0.01; pointer-events: none';
  video.setAttribute('aria-hidden', 'true');
  document.body.append(video);
  // A canvas sends a frame only when it is drawn on.
  pen?.fillRect(0, 0, 1, 1);
  video.play().catch(onLost);
  return () => video.remove();
}
