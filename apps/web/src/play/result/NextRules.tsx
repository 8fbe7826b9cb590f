import { nextTwist, type PlayState, type TableState, tablesIn } from '@beetle/engine';
import type { AnySettings } from '../../room/setting-words.ts';
import { OPTIONS, settingsNews, stampOf, wordSettings } from '../../room/setting-words.ts';
import { wordTwist } from '../ending/Brief.tsx';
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

const isAtTable = (state: PlayState): state is TableState => state.kind === 'table';

/** How the next game will differ, if it will. A head start is always mentioned. */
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
