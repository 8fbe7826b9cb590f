import { useLayoutEffect } from 'preact/hooks';

const CONTROLS = 'a, button, input, select, textarea, summary, [tabindex="0"]';

/**
 * What has a use for the key. The focus lands on a heading when a form or a button goes, so an
 * Enter there is most likely the second of a pair.
 */
function controlFor({ target, key }: KeyboardEvent): Element | null {
  if (!(target instanceof Element)) return null;
  return target.closest(key === 'Enter' ? `${CONTROLS}, h1` : CONTROLS);
}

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
      const { key, repeat, ctrlKey, metaKey, altKey } = event;
      if ((key !== ' ' && key !== 'Enter') || ctrlKey || metaKey || altKey) return;
      if (document.querySelector('dialog[open]') || !claims(controlFor(event))) return;
      event.preventDefault();
      if (!repeat) press();
    }
    document.addEventListener('keydown', onKey);
    return () => document.removeEventListener('keydown', onKey);
  });
}
