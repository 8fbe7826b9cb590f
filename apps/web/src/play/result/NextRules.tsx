import type { PlayState } from '@beetle/engine';
import { tablesIn } from '@beetle/engine';
import type { AnySettings } from '../../room/setting-words.ts';
import { OPTIONS, settingsNews, stampOf, wordSettings } from '../../room/setting-words.ts';
import * as css from './NextRules.module.css';

/** A game's terms, as the settings that gave them. It does not record its head start. */
export function termsIn(state: PlayState): AnySettings {
  const { game, settings } = state;
  const [table] = tablesIn(state);
  if (!game || !table) return settings;
  const { rules, house, scoring = 'parts' } = game;
  const ways = { headStart: false, rollAgain: !!table.rollAgain, together: !!table.waiting };
  const everyoneFinishes = 'everyoneFinishes' in game && !!game.everyoneFinishes;
  return { ...settings, ...ways, rules, house, scoring, everyoneFinishes };
}

/** How the next game will differ, if it will. A head start is always mentioned. */
export function NextRules({ state }: { readonly state: PlayState }) {
  const [next, last] = [state.settings, termsIn(state)];
  const changed = ['rules' as const, ...OPTIONS].filter(
    (name) => stampOf(next, name) !== stampOf(last, name),
  );
  if (changed.length === 0) return null;
  return <p class={css.nextRules}>{settingsNews([], wordSettings(next, changed))}</p>;
}
