import {
  DRIVE_DEFAULTS,
  type DriveSettings,
  isTitle,
  MAX_TITLE_GRAPHEMES,
  tidied,
} from '@beetle/engine';
import { useId } from 'preact/hooks';
import { desk as words } from '../../i18n/compiled/desk.ts';
import { Choices } from '../../play/menu/settings.tsx';
import { useShownSettings } from '../../play/shown-settings.ts';
import { useDraft } from '../../room/draft.ts';
import { Row } from '../../room/menu/Row.tsx';
import { useRoom } from '../../room/session.ts';
import { wordSettings } from '../../room/setting-words.ts';
import { ErrorLine } from '../../ui/Message.tsx';
import type { DriveProps } from './props.ts';

// The settings that both the desk and the menu offer.

export const tidyTitle = (typed: string): string => tidied(typed.replace(/\s+/g, ' '));

/** The event's title, which is saved as the box is left. */
export function TitleBox({ state }: DriveProps) {
  const room = useRoom();
  const id = useId();
  const draft = useDraft('title');
  const stored = useShownSettings(state.settings).title;
  const title = draft.current === null ? stored : tidyTitle(draft.current);
  function save() {
    if (!isTitle(title)) return;
    const typed = draft.current;
    draft.current = null;
    if (title === stored) return;
    room.act({ type: 'configure', title }, ({ ok }) => {
      if (!ok && room.view.status === 'online') draft.current ??= typed;
    });
  }
  return (
    <div>
      <label for={id}>
        <b>{words.title}</b>
      </label>
      <input
        id={id}
        type="text"
        dir="auto"
        autocomplete="off"
        placeholder={words.titleExample}
        value={draft.current ?? title}
        aria-invalid={!isTitle(title)}
        onInput={({ currentTarget }) => {
          draft.current = currentTarget.value;
        }}
        onChange={save}
        // A draft from before a reload has not changed, as the browser sees it.
        onBlur={save}
      />
      <ErrorLine>{!isTitle(title) && words.badTitle({ most: MAX_TITLE_GRAPHEMES })}</ErrorLine>
    </div>
  );
}

export function TotalsRow({ state }: DriveProps) {
  const room = useRoom();
  const on = useShownSettings(state.settings).totalsAtEnd;
  const toggle = () => room.act({ type: 'configure', totalsAtEnd: !on });
  return (
    <Row
      icon="pencil"
      label={words.totalsAtEnd}
      hint={words.totalsAtEndHint}
      on={on}
      onPress={toggle}
    />
  );
}

type Speed = Pick<DriveSettings, 'pace' | 'timer'>;

const SPEEDS = {
  gentle: { pace: 10_000, timer: 20_000 },
  steady: { pace: DRIVE_DEFAULTS.pace, timer: DRIVE_DEFAULTS.timer },
  brisk: { pace: 2000, timer: 5000 },
} satisfies Record<string, Speed>;

const NAMES = Object.keys(SPEEDS) as (keyof typeof SPEEDS)[];

interface SpeedPickerProps {
  readonly settings: Speed;
  onChoose(speed: Speed): void;
}

/** None is chosen while the pace and the timer are some other pair. */
export function SpeedPicker({ settings: { pace, timer }, onChoose }: SpeedPickerProps) {
  const chosen = NAMES.find((name) => SPEEDS[name].pace === pace && SPEEDS[name].timer === timer);
  return (
    <Choices
      label={words.speed}
      hint={
        chosen
          ? words.speedHints[chosen]
          : wordSettings({ pace, timer }, ['pace', 'timer']).join(' · ')
      }
      options={NAMES}
      chosen={chosen}
      nameOf={(name) => words.speeds[name]}
      onChoose={(name) => onChoose(SPEEDS[name])}
    />
  );
}
