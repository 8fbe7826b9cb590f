import type { PlayState } from '@beetle/engine';
import { tablesIn } from '@beetle/engine';
import type { AnySettings } from '../room/setting-words.ts';
import { isSet, OPTIONS, settingsNews, stampOf, wordSettings } from '../room/setting-words.ts';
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

/** What the next game will be, unless it is plainly the same again. A head start is always mentioned. */
export function NextRules({ state }: { readonly state: PlayState }) {
  const [next, last] = [state.settings, termsIn(state)];
  if (['rules' as const, ...OPTIONS].every((name) => stampOf(next, name) === stampOf(last, name))) {
    return null;
  }
  const shown = OPTIONS.filter((name) => isSet(next, name) || isSet(last, name));
  return <p class={css.nextRules}>{settingsNews([], wordSettings(next, ['rules', ...shown]))}</p>;
}
