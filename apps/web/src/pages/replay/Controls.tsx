import { useLayoutEffect } from 'preact/hooks';
import { replay as words } from '../../i18n/compiled/replay.ts';
import { Icon, IconButton } from '../../ui/Icon.tsx';
import { Choice } from './Choice.tsx';
import * as css from './Controls.module.css';
import { type Playback, SPEEDS } from './playback.ts';

export function Controls({ playback }: { readonly playback: Playback }) {
  const { at, last, playing, speed, setSpeed, seek, toggle } = playback;
  useShortcuts(playback);
  return (
    <fieldset class={css.controls} aria-label={words.controls}>
      <div class={css.scrubber}>
        <input
          type="range"
          min={0}
          max={last}
          value={at}
          aria-label={words.position}
          aria-valuetext={words.at({ roll: at, rolls: last })}
          onInput={(event) => seek(event.currentTarget.valueAsNumber)}
        />
        <span aria-hidden="true">{words.at({ roll: at, rolls: last })}</span>
      </div>
      <IconButton icon="back" label={words.back} onPress={() => seek(at - 1)} />
      <button type="button" class="button primary" onClick={toggle}>
        <Icon name={playing ? 'pause' : 'play'} />
        {playing ? words.pause : words.play}
      </button>
      <IconButton icon="next" label={words.forward} onPress={() => seek(at + 1)} />
      <Choice
        label={words.speed}
        value={speed}
        options={SPEEDS.map((each) => [each, words.times({ speed: each })])}
        onChoose={setSpeed}
      />
    </fieldset>
  );
}

const USES_ARROWS = 'input, select, section[tabindex]';
const USES_SPACE = 'button, select, summary, section[tabindex]';

/** Space and the arrows work anywhere on the page, except where a control has a use for them. */
function useShortcuts({ at, seek, toggle }: Playback): void {
  useLayoutEffect(() => {
    const rightwards = document.dir === 'rtl' ? -1 : 1;
    const actions: Record<string, readonly [string, () => void]> = {
      ' ': [USES_SPACE, toggle],
      ArrowLeft: [USES_ARROWS, () => seek(at - rightwards)],
      ArrowRight: [USES_ARROWS, () => seek(at + rightwards)],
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
