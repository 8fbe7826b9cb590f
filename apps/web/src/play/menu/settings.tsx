import type { PlaySettings, SomeSettings } from '@beetle/engine';
import { useId } from 'preact/hooks';
import { menu as words } from '../../i18n/compiled/menu.ts';
import { useMenu } from '../../room/menu/context.ts';
import { Row } from '../../room/menu/Row.tsx';
import type { SWITCHES } from '../../room/rules-link.ts';
import type { IconName } from '../../ui/Icon.tsx';
import { Radio } from '../../ui/Radio.tsx';
import { useShownSettings } from '../shown-settings.ts';
import * as css from './settings.module.css';

const TIMERS_MS = [0, 5000, 10_000, 20_000, 60_000];

/** The settings to show in the menu, and the way to change them. */
export function useSettings<Settings extends PlaySettings>(stored: Settings) {
  const { run } = useMenu();
  const set = (changes: SomeSettings) => void run({ type: 'configure', ...changes });
  return [useShownSettings(stored), set] as const;
}

interface Choice {
  readonly chosen: number;
  readonly onChoose: (ms: number) => void;
}

interface DurationProps extends Choice {
  readonly label: string;
  readonly hint: string;
  readonly usual: readonly number[];
}

/** It also lists a length that another client chose. */
export const DurationPicker = ({ usual, ...rest }: DurationProps) => (
  <Choices
    {...rest}
    options={[...new Set([...usual, rest.chosen])].sort((a, b) => a - b)}
    nameOf={(ms) => (ms === 0 ? words.off : words.seconds({ count: ms / 1000 }))}
  />
);

interface ChoicesProps<Value> {
  readonly label: string;
  readonly hint: string;
  readonly options: readonly Value[];
  readonly chosen: Value | undefined;
  nameOf(value: Value): string;
  onChoose(value: Value): void;
}

export function Choices<Value>({
  label,
  hint,
  options,
  chosen,
  nameOf,
  onChoose,
}: ChoicesProps<Value>) {
  const id = useId();
  return (
    <fieldset class={css.choices}>
      <legend>{label}</legend>
      <p class="hint">{hint}</p>
      {options.map((value) => (
        <Radio key={value} name={id} checked={value === chosen} onChange={() => onChoose(value)}>
          <span>{nameOf(value)}</span>
        </Radio>
      ))}
    </fieldset>
  );
}

export const TimerPicker = (choice: Choice) => (
  <DurationPicker label={words.timer} hint={words.timerHint} usual={TIMERS_MS} {...choice} />
);

interface SwitchRowProps<Settings> {
  readonly settings: Settings;
  readonly name: keyof Settings & ('drawing' | 'reactions' | (typeof SWITCHES)[number]);
  readonly icon: IconName;
  /** What cannot be on with it. */
  readonly displaces?: SomeSettings;
}

/** A setting that is on or off. */
export function SwitchRow<Settings extends PlaySettings>(props: SwitchRowProps<Settings>) {
  const { name, icon, displaces } = props;
  const [settings, set] = useSettings(props.settings);
  const on = !!settings[name];
  const toggle = () => set({ [name]: !on, ...(!on && displaces) });
  return (
    <Row icon={icon} label={words[name]} hint={words[`${name}Hint`]} on={on} onPress={toggle} />
  );
}

/** Drawing and reactions, which apply at once. */
export const PartyRows = ({ settings }: { readonly settings: PlaySettings }) => (
  <>
    <SwitchRow settings={settings} name="drawing" icon="pencil" />
    <SwitchRow settings={settings} name="reactions" icon="players" />
  </>
);

/** The ways to play that a table and a drive both have. They apply from the next game. */
export const WayRows = ({ settings }: { readonly settings: PlaySettings }) => (
  <>
    <SwitchRow settings={settings} name="headStart" icon="auto" />
    <SwitchRow settings={settings} name="rollAgain" icon="die" displaces={{ together: false }} />
  </>
);
