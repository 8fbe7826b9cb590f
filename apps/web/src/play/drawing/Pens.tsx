import { FILLS, WIDTH_COUNT } from '@beetle/engine';
import { useId } from 'preact/hooks';
import type { Finish } from '../../art/creature.ts';
import { PALETTE, paintsOf } from '../../art/ink/Ink.tsx';
import { drawing as words } from '../../i18n/compiled/drawing.ts';
import { classes } from '../../platform/classes.ts';
import { Icon, type IconName } from '../../ui/Icon.tsx';
import { Radio } from '../../ui/Radio.tsx';
import * as css from './Pens.module.css';
import type { Nib } from './strokes.ts';

interface NibProps {
  readonly nib: Nib;
  readonly finish: Finish;
  onChange(change: Partial<Nib>): void;
}

export function Colours({ nib, finish, onChange }: NibProps) {
  const id = useId();
  return (
    <fieldset class={css.colours} style={paintsOf(finish)} aria-label={words.pens}>
      {Object.values(words.colours).map((name, colour) => (
        <Radio
          key={name}
          class={css.tool}
          name={id}
          aria-label={name}
          checked={colour === nib.colour}
          onChange={() => onChange({ colour })}
        >
          <span class={classes(css.swatch, PALETTE[colour], colour === 0 && css.outlined)}>
            {colour === 0 && <Icon name="pencil" />}
          </span>
        </Radio>
      ))}
    </fieldset>
  );
}

export function Widths({ nib, onChange }: Omit<NibProps, 'finish'>) {
  const id = useId();
  return (
    <fieldset class={css.widths} aria-label={words.width}>
      {Object.values(words.widths).map((name, width) => (
        <Radio
          key={name}
          class={css.tool}
          name={id}
          aria-label={name}
          checked={width === nib.width}
          onChange={() => onChange({ width })}
        >
          <svg class={css.sample} viewBox="0 0 24 24" aria-hidden="true">
            <path d="M5 17C8 3 14 22 19 7" stroke-width={6 / 2 ** (WIDTH_COUNT - 1 - width)} />
          </svg>
        </Radio>
      ))}
    </fieldset>
  );
}

/** Shows what the next loop will hold, and goes on to the next kind. */
export function FillButton({ nib: { colour, fill }, finish, onChange }: NibProps) {
  const next = FILLS[(FILLS.indexOf(fill) + 1) % FILLS.length] ?? fill;
  const label = words.fills[fill];
  return (
    <button
      type="button"
      class={css.tool}
      aria-label={label}
      title={label}
      onClick={() => onChange({ fill: next })}
    >
      <svg
        class={classes(css.sample, PALETTE[colour])}
        style={paintsOf(finish)}
        viewBox="-20 -20 40 40"
        aria-hidden="true"
      >
        <circle class={classes(fill !== 'none' && css.filled)} r="15" stroke-width="3" />
        {fill === 'pattern' && <path class={css.marking} d={finish.pattern.path} />}
      </svg>
    </button>
  );
}

interface ToolProps {
  readonly icon: IconName;
  readonly label: string;
  /** For one that stays on or off. */
  readonly isOn?: boolean;
  onPress(): void;
}

export const Tool = ({ icon, label, isOn, onPress }: ToolProps) => (
  <button
    type="button"
    class={css.tool}
    aria-label={label}
    aria-pressed={isOn}
    title={label}
    onClick={onPress}
  >
    <span class={css.sample}>
      <Icon name={icon} />
    </span>
  </button>
);
