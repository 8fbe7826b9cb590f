import {
  checkRules,
  clashIn,
  type DriveSettings,
  FACES,
  isPart,
  needsOf,
  RULES_NAMES,
  type RuleSet,
  type RulesChoice,
  SCORINGS,
  type TableSettings,
} from '@beetle/engine';
import { storage } from '../platform/storage.ts';

const KEPT = 'house-rules';
const UNFINISHED = 'unfinished-rules';

/** The rules of play that are either on or off. */
export const SWITCHES = ['headStart', 'everyoneFinishes', 'rollAgain', 'together'] as const;

/** The rules of play besides the beetle itself. A room takes those that its kind has. */
export type Ways = Partial<
  Pick<TableSettings & DriveSettings, (typeof SWITCHES)[number] | 'scoring'>
>;

export interface Picked extends Ways {
  readonly rules: RulesChoice;
}

/** Without it, a link that was cut short could pass for other rules. */
const END = '_end';

/** Rules as part of an address: a name, or six rows such as `eye-2-head` with `_` between them. */
export const rulesToText = (choice: RulesChoice): string =>
  typeof choice === 'string'
    ? choice
    : FACES.map((face) =>
        [choice[face].part, choice[face].count, ...needsOf(choice[face])].join('-'),
      ).join('_') + END;

const rowsIn = (text: string) =>
  text
    .slice(0, -END.length)
    .split('_')
    .map((row) => {
      const [part, count, ...needs] = row.split('-');
      return { part, count: Number(count), needs };
    });

const byFace = <Row>(rows: readonly Row[]) =>
  Object.fromEntries(rows.map((row, index) => [index + 1, row]));

/** What a rule holds for these parts: none, the one, or a list. */
export const needing = <Name>(parts: readonly Name[]) =>
  parts.length > 1 ? parts : (parts[0] ?? null);

/** Null if it is neither, or cannot be played. What a chat puts on the end of a link is passed over. */
export function rulesFromText(text: string): RulesChoice | null {
  const plain = text.toLowerCase().replace(/[^a-z\d]+$/, '');
  if (!plain.endsWith(END)) return RULES_NAMES.find((name) => name === plain) ?? null;
  const rows = rowsIn(plain).map((row) => ({ ...row, needs: needing(row.needs) }));
  const checked = checkRules(byFace(rows));
  return checked.ok ? checked.rules : null;
}

/** Every rule of play, as a query. The beetle comes last, so that a link cut short loses nothing unseen. */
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

/** The house rules that were last made on this device. */
export function keptRules(): RuleSet | null {
  const kept = rulesFromText(storage.get(KEPT) ?? '');
  return typeof kept === 'string' ? null : kept;
}

export const keepRules = (rules: RuleSet): void => storage.set(KEPT, rulesToText(rules));

/** Rules that were left in the editor while nobody could win by them. */
export function unfinishedRules(): RuleSet | null {
  const rows = rowsIn(storage.get(UNFINISHED) ?? '');
  // Only their order is at fault, so the rest is checked without it.
  if (!checkRules(byFace(rows.map((row) => ({ ...row, needs: null })))).ok) return null;
  return byFace(
    rows.map((row) => ({ ...row, needs: needing(row.needs.filter(isPart)) })),
  ) as unknown as RuleSet;
}

export const keepUnfinished = (rules: RuleSet | null): void =>
  storage.set(UNFINISHED, rules ? rulesToText(rules) : '');

export const isSameRules = (a: RulesChoice, b: RulesChoice): boolean =>
  rulesToText(a) === rulesToText(b);
