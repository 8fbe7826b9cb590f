import { type SomeSettings, type TableSettings, withChanges } from '@beetle/engine';
import { useRoom } from '../../state/room.ts';
import { menu as words } from '../../words/menu.ts';
import { RulesPicker } from '../home/RulesPicker.tsx';
import { forHosts, type Page, useMenu } from './context.ts';
import { Row } from './rows.tsx';

const TIMERS_MS = [0, 5000, 10_000, 20_000, 60_000];

interface TimerProps {
  readonly chosen: number;
  readonly onChoose: (timer: number) => void;
}

/** It also lists a length that another client chose. */
export const TimerPicker = ({ chosen, onChoose }: TimerProps) => (
  <fieldset class="menu-choices">
    <legend>{words.timer}</legend>
    <p class="hint">{words.timerHint}</p>
    {[...new Set([...TIMERS_MS, chosen])].map((ms) => (
      <label key={ms}>
        <input type="radio" name="timer" checked={ms === chosen} onChange={() => onChoose(ms)} />
        <span>{ms === 0 ? words.off : words.seconds(ms / 1000)}</span>
      </label>
    ))}
  </fieldset>
);

function Settings({ stored }: { readonly stored: TableSettings }) {
  const { state, run } = useMenu();
  // Changes on their way are shown at once, or a radio button would spring back on a slow link.
  const { rules, timer, headStart, everyoneFinishes } = useRoom()
    .view.pending.filter((command) => command.type === 'configure')
    .reduce<TableSettings>(withChanges, stored);
  const set = (changes: SomeSettings) => void run({ type: 'configure', ...changes });
  return (
    <>
      <TimerPicker chosen={timer} onChoose={(timer) => set({ timer })} />
      {state.phase === 'playing' && <p class="aside">{words.fromNextGame}</p>}
      <Row
        icon="auto"
        label={words.headStart}
        hint={words.headStartHint}
        on={headStart}
        onPress={() => set({ headStart: !headStart })}
      />
      <Row
        icon="flag"
        label={words.everyoneFinishes}
        hint={words.everyoneFinishesHint}
        on={everyoneFinishes}
        onPress={() => set({ everyoneFinishes: !everyoneFinishes })}
      />
      <RulesPicker chosen={rules} onChoose={(rules) => set({ rules })} />
    </>
  );
}

export const tableSettingsPage: Page = {
  title: () => words.settings,
  allowed: forHosts,
  Body() {
    const { state } = useMenu();
    return state.kind === 'table' ? <Settings stored={state.settings} /> : null;
  },
};
