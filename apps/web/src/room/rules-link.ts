import {
  clashIn,
  type DriveSettings,
  type RulesChoice,
  SCORINGS,
  type TableSettings,
} from '@beetle/engine';
import { rulesFromText, rulesToText } from './rules-text.ts';

/** The rules of play that are either on or off. */
export const SWITCHES = ['headStart', 'everyoneFinishes', 'rollAgain', 'together'] as const;

/** The rules of play besides the creature itself. A room takes those that its kind has. */
export type Ways = Partial<
  Pick<TableSettings & DriveSettings, (typeof SWITCHES)[number] | 'scoring'>
>;

export interface Picked extends Ways {
  readonly rules: RulesChoice;
}

/** Every rule of play, as a query. The creature comes last, so that a link cut short loses nothing unseen. */
export const pickedToQuery = ({ rules, scoring = 'parts', ...ways }: Picked): string =>
  [
    ...SWITCHES.filter((name) => ways[name]),
    ...(scoring === 'parts' ? [] : [`scoring=${scoring}`]),
    `rules=${rulesToText(rules)}`,
  ].join('&');

/** Null if the rules are damaged, or cannot go together. */
export function pickedFromQuery(search: string): Picked | null {
  const query = new URLSearchParams(search);
  const rules = rulesFromText(query.get('rules') ?? '');
  const scoring = SCORINGS.find((name) => name === (query.get('scoring') ?? 'parts'));
  const ways: Ways = Object.fromEntries(SWITCHES.map((name) => [name, query.has(name)]));
  return rules && scoring && !clashIn(ways) ? { ...ways, scoring, rules } : null;
}
