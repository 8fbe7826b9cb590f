import { choiceOf, type DriveSettings } from '@beetle/engine';
import { CARDS_PATH } from '../../../navigation/paths.ts';
import { rulesToText } from '../../../room/rules-text.ts';

/** A drive passes its own settings on to its cards in the address. Those that are off go unsaid. */
export function cardsPath(settings: DriveSettings): string {
  const { games, scoring, headStart, rollAgain, totalsAtEnd, title } = settings;
  const extras = Object.entries({
    scoring: scoring !== 'parts' && scoring,
    headStart,
    rollAgain,
    totalsAtEnd,
    title,
  });
  const query = extras
    .map(([name, value]) => (value ? `&${name}=${encodeURIComponent(value)}` : ''))
    .join('');
  return `${CARDS_PATH}?rules=${rulesToText(choiceOf(settings))}&games=${games}${query}`;
}
