import { nextTwist, type PlayState, sizeOf, tablesIn } from '@beetle/engine';
import type { AnySettings } from '../../room/setting-words.ts';
import { OPTIONS, settingsNews, stampOf, wordSettings } from '../../room/setting-words.ts';
import { wordTwist } from '../ending/Brief.tsx';
import { isAtTable } from '../table.ts';
import * as css from './NextRules.module.css';

/** A game's terms, as the settings that gave them. */
export function termsIn(state: PlayState): AnySettings {
  const { game, settings } = state;
  const [table] = tablesIn(state);
  if (!game || !table) return settings;
  const { rules, house, scoring = 'parts' } = game;
  const headStart = sizeOf(game.begunWith) > 0;
  const ways = { headStart, rollAgain: !!table.rollAgain, together: !!table.waiting };
  const everyoneFinishes = 'everyoneFinishes' in game && !!game.everyoneFinishes;
  return { ...settings, ...ways, rules, house, scoring, everyoneFinishes };
}

/** How the next game will differ, if it will. */
export function NextRules({ state }: { readonly state: PlayState }) {
  const [next, last] = [state.settings, termsIn(state)];
  const changed = ['rules' as const, ...OPTIONS].filter(
    (name) => stampOf(next, name) !== stampOf(last, name),
  );
  const news = [
    ...(isAtTable(state) ? wordTwist(nextTwist(state.settings)) : []),
    ...wordSettings(next, changed),
  ];
  return news.length > 0 && <p class={css.nextRules}>{settingsNews([], news)}</p>;
}
