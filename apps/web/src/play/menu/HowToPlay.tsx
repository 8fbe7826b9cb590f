import { type PlayState, playsBeetle, rulesOf } from '@beetle/engine';
import { home } from '../../i18n/compiled/home.ts';
import { howToPlay as words } from '../../i18n/compiled/howToPlay.ts';
import { type Page, useMenu } from '../../room/menu/context.ts';
import { Group, PageRow } from '../../room/menu/Row.tsx';
import { SettingsInForce } from '../lobby/SettingsInForce.tsx';
import { NextRules, termsIn } from '../result/NextRules.tsx';
import { PictureGuide } from '../rules/PictureGuide.tsx';

/** The game under way, which keeps the rules that it began with, or else the next. */
function HowToPlay({ state }: { readonly state: PlayState }) {
  const game = state.phase === 'playing' ? state.game : null;
  const shown = game ? termsIn(state) : state.settings;
  return (
    <Group title={game ? words.thisGame : words.nextGame}>
      <SettingsInForce settings={shown} seats={state.seats} />
      <PictureGuide rules={rulesOf(game ?? state.settings)} />
      {game && <NextRules state={state} />}
    </Group>
  );
}

const howToPlayPage: Page = {
  title: () => home.howToPlay,
  allowed: ({ state }) => playsBeetle(state),
  Body() {
    const { state } = useMenu();
    return playsBeetle(state) && <HowToPlay state={state} />;
  },
};

export const HowToPlayRow = () => (
  <PageRow icon="pencil" label={home.howToPlay} to={howToPlayPage} />
);
