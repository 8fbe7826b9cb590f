import { useLayoutEffect } from 'preact/hooks';

const CONTROLS = 'a, button, input, select, textarea, summary, dialog';

/**
 * Space and Enter press a screen's big button. `claims` is given the focused control, if there is
 * one, and says whether the key is meant for that button.
 */
export function usePressKeys(
  press: () => void,
  claims: (control: Element | null) => unknown,
): void {
  useLayoutEffect(() => {
    function onKey(event: KeyboardEvent) {
      const { key, target, repeat, ctrlKey, metaKey, altKey } = event;
      if ((key !== ' ' && key !== 'Enter') || ctrlKey || metaKey || altKey) return;
      if (!claims(target instanceof Element ? target.closest(CONTROLS) : null)) return;
      event.preventDefault();
      if (!repeat) press();
    }
    document.addEventListener('keydown', onKey);
    return () => document.removeEventListener('keydown', onKey);
  });
}
