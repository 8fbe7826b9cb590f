import { Icon, type IconName } from '../../components/Icon.tsx';
import { replay as words } from '../../words/replay.ts';
import { Choice } from './Choice.tsx';
import { type Playback, SPEEDS } from './playback.ts';
import { useShortcuts } from './shortcuts.ts';

export function Controls({ playback }: { readonly playback: Playback }) {
  const { at, last, playing, speed, setSpeed, seek, toggle } = playback;
  useShortcuts(playback);
  return (
    <fieldset class="replay-controls" aria-label={words.controls}>
      <div class="replay-scrubber">
        <input
          type="range"
          min={0}
          max={last}
          value={at}
          aria-label={words.position}
          aria-valuetext={words.at(at, last)}
          onInput={(event) => seek(event.currentTarget.valueAsNumber)}
        />
        <span aria-hidden="true">{words.at(at, last)}</span>
      </div>
      <Step icon="back" label={words.back} onPress={() => seek(at - 1)} />
      <button type="button" class="button primary" onClick={toggle}>
        <Icon name={playing ? 'pause' : 'play'} />
        {playing ? words.pause : words.play}
      </button>
      <Step icon="next" label={words.forward} onPress={() => seek(at + 1)} />
      <Choice
        label={words.speed}
        value={speed}
        options={SPEEDS.map((each) => [each, words.times(each)])}
        onChoose={setSpeed}
      />
    </fieldset>
  );
}

interface StepProps {
  readonly icon: IconName;
  readonly label: string;
  onPress(): void;
}

const Step = ({ icon, label, onPress }: StepProps) => (
  <button type="button" class="button round" aria-label={label} onClick={onPress}>
    <Icon name={icon} />
  </button>
);
