import { useLayoutEffect, useRef } from 'preact/hooks';
import { wearTypeface } from '../platform/typeface/typeface.ts';

/** Where the focus goes, best first. A heading is safe from a key pressed a moment too late. */
const PLACES = [
  '[data-focus=roll] button:enabled',
  '[data-focus=roll]',
  '[data-focus=welcome]',
  'main h1',
];

export function focusHome(wasTyping = false): void {
  const [place] = [...(wasTyping ? ['[data-focus=join] input'] : []), ...PLACES].flatMap(
    (selector) => document.querySelector<HTMLElement>(selector) ?? [],
  );
  if (place && place.tabIndex < 0) place.tabIndex = -1;
  place?.focus({ preventScroll: true });
}

/**
 * Gives the focus a home when the screen changes, or when the control that had it disappears.
 * While the next screen is `loading`, it waits.
 */
export function useFocusHome(screen: string, loading = false): void {
  useLayoutEffect(wearTypeface, [screen]);
  const shown = useRef(screen);
  const beforeLoading = useRef<Element | null>(null);
  const focused = beforeLoading.current ?? document.activeElement;
  useLayoutEffect(() => {
    beforeLoading.current = loading ? focused : null;
    if (loading) return;
    const disturbed = shown.current !== screen || focused?.isConnected === false;
    shown.current = screen;
    if (disturbed && document.activeElement === document.body)
      focusHome(focused?.tagName === 'INPUT');
  });
}
