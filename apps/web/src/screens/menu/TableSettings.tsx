import type { TableSettings } from '@beetle/engine';
import { RulesPicker } from '../../components/RulesPicker.tsx';
import { menu as words } from '../../words/menu.ts';
import { terms } from '../../words/terms.ts';
import { forHosts, type Page, useMenu } from './context.ts';
import { Row } from './rows.tsx';
import { TimerPicker, useSettings } from './settings.tsx';

function Settings({ stored }: { readonly stored: TableSettings }) {
  const { state } = useMenu();
  const [{ rules, timer, headStart, everyoneFinishes }, set] = useSettings(stored);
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
  title: () => terms.settings,
  allowed: forHosts,
  Body() {
    const { state } = useMenu();
    return state.kind === 'table' ? <Settings stored={state.settings} /> : null;
  },
};
