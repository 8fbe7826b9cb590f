import { type Inputs, useLayoutEffect } from 'preact/hooks';

const DRAW_ALL = 'beetle:draw-all';
const CUES = ['beforeprint', DRAW_ALL];

/** Printing does not wait for a page that is still being drawn. */
export function useBeforePrint(drawAll: () => void, inputs: Inputs): void {
  useLayoutEffect(() => {
    for (const cue of CUES) addEventListener(cue, drawAll);
    return () => {
      for (const cue of CUES) removeEventListener(cue, drawAll);
    };
  }, inputs);
}

/** Preact draws in a microtask, and none runs between `window.print()` and the paper. So it draws first. */
export function printPage(): void {
  dispatchEvent(new Event(DRAW_ALL));
  queueMicrotask(() => window.print());
}
