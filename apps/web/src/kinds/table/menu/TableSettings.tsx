import { choiceOf } from '@beetle/engine';
import { useState } from 'preact/hooks';
import { howToPlay } from '../../../i18n/compiled/howToPlay.ts';
import { menu as words } from '../../../i18n/compiled/menu.ts';
import { terms } from '../../../i18n/compiled/terms.ts';
import {
  PartyRows,
  SwitchRow,
  TimerPicker,
  useSettings,
  WayRows,
} from '../../../play/menu/settings.tsx';
import { RulesPicker } from '../../../play/rules/RulesPicker.tsx';
import { forHosts, type Page, useMenu } from '../../../room/menu/context.ts';
import { Row } from '../../../room/menu/Row.tsx';
import { SeedRow } from '../../../room/menu/Seed.tsx';
import { rulesNameOf } from '../../../room/rules-name.ts';
import * as dialogCss from '../../../ui/Dialog.module.css';
import type { TableRoomProps } from '../props.ts';
import * as css from './TableSettings.module.css';

function Settings({ state }: TableRoomProps) {
  const [settings, set] = useSettings(state.settings);
  const { timer, together } = settings;
  return (
    <>
      {state.phase === 'playing' && <p class="aside">{words.fromNextGame}</p>}
      <RulesPicker chosen={choiceOf(settings)} terms={settings} onChoose={set} />
      <WayRows settings={state.settings} />
      <Row
        icon="players"
        label={words.together}
        hint={state.seed === null ? words.togetherHint : words.notWithSeed}
        on={together}
        idle={state.seed !== null}
        onPress={() => set({ together: !together, ...(!together && { rollAgain: false }) })}
      />
      <SwitchRow settings={state.settings} name="everyoneFinishes" icon="flag" />
      <TimerPicker chosen={timer} onChoose={(timer) => set({ timer })} />
      <PartyRows settings={state.settings} />
      <SeedRow areDiceInUse={state.phase !== 'lobby'} />
      <Overtaken state={state} />
    </>
  );
}

/** Any player may start a rematch, and the host cannot see that from behind this page. */
function Overtaken({ state: { game, phase } }: TableRoomProps) {
  const [onOpening] = useState(game?.number);
  const begun = game && game.number !== onOpening && phase === 'playing';
  return (
    <div class={css.overtaken} role="alert">
      {begun && (
        <p class={dialogCss.alert}>
          {howToPlay.begun({ game: game.number, rules: rulesNameOf(game) })}
        </p>
      )}
    </div>
  );
}

export const tableSettingsPage: Page = {
  title: () => terms.settings,
  allowed: forHosts,
  Body() {
    const { state } = useMenu();
    return state.kind === 'table' && <Settings state={state} />;
  },
};
