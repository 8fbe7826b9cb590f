import { isFinal, isOver, isScoring, rulesOf } from '@beetle/engine';
import { drive as words } from '../../../i18n/compiled/drive.ts';
import { terms } from '../../../i18n/compiled/terms.ts';
import { classes } from '../../../platform/classes.ts';
import { SettingsInForce } from '../../../play/lobby/SettingsInForce.tsx';
import { RulesCard } from '../../../play/rules/Rules.tsx';
import { hasPhonePlayers } from '../hall.ts';
import * as layoutCss from '../layout.module.css';
import { MainAction } from '../MainAction.tsx';
import { Outcome } from '../Outcome.tsx';
import { Overview } from '../Overview.tsx';
import { Collecting } from '../paper/Collecting.tsx';
import type { DriveProps } from '../props.ts';
import { Scores } from '../Scores.tsx';
import { WayIn } from '../WayIn.tsx';
import { Ceremony } from './Ceremony.tsx';
import * as css from './Desk.module.css';
import { Attendance, Doors, MenuButton, PrintLinks } from './panels.tsx';
import { Steps } from './Steps.tsx';

/** The organiser's page: what is happening, then everything that they can do about it. */
export function Desk({ state }: DriveProps) {
  const { game, phase, settings } = state;
  if (!game) return <Steps state={state} />;
  const playing = phase === 'playing';
  return (
    <main class={layoutCss.drive}>
      {playing && <h1 class="unseen">{words.desk}</h1>}
      <Collecting key={`${phase} ${game.number}`} state={state} />
      <div class={layoutCss.column}>
        {playing &&
          (hasPhonePlayers(game) ? (
            <Overview state={state} game={game} />
          ) : (
            <RulesCard rules={rulesOf(game)} />
          ))}
        {isFinal(state) && <Ceremony state={state} />}
        {!playing && <Outcome state={state} game={game} />}
        {!playing && !isScoring(state) && <Scores state={state} />}
      </div>
      <div class={layoutCss.column}>
        <section class="card">
          <Attendance state={state} />
        </section>
        <Doors />
        <section class={classes('card', css.deskPanel)}>
          <SettingsInForce settings={settings} seats={state.seats} />
          <MenuButton place="settings" label={terms.settings} />
          <PrintLinks state={state} />
        </section>
        {!isOver(state) && <WayIn state={state} />}
      </div>
      <div class="dock">
        <MainAction state={state} />
      </div>
    </main>
  );
}
