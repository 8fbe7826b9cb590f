import { useLayoutEffect } from 'preact/hooks';
import type { Playback } from './playback.ts';

const USES_ARROWS = 'input, select, section[tabindex]';
const USES_SPACE = 'button, select, summary, section[tabindex]';

/** Space and the arrows work anywhere on the page, except where a control has a use for them. */
export function useShortcuts({ at, seek, toggle }: Playback): void {
  useLayoutEffect(() => {
    const actions: Record<string, readonly [string, () => void]> = {
      ' ': [USES_SPACE, toggle],
      ArrowLeft: [USES_ARROWS, () => seek(at - 1)],
      ArrowRight: [USES_ARROWS, () => seek(at + 1)],
    };
    function onKey(event: KeyboardEvent) {
      const action = actions[event.key];
      if (!action || event.altKey || event.ctrlKey || event.metaKey) return;
      const [taken, act] = action;
      if (event.target instanceof Element && event.target.matches(taken)) return;
      event.preventDefault();
      act();
    }
    addEventListener('keydown', onKey);
    return () => removeEventListener('keydown', onKey);
  });
}
