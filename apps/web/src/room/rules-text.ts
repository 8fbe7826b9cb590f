import {
  CREATURES,
  checkRules,
  creatureOf,
  mapRows,
  needsOf,
  RULES_NAMES,
  type Rule,
  type RuleSet,
  type RulesChoice,
  rowsOf,
} from '@beetle/engine';

// Rules as part of an address: a name, or six rows such as `eye-2-head` with `_` between them. Any
// creature but a beetle is named first. An own one has `own-NAME`, and rows of `LABEL-PICTURE-2-own6`.

/** Without it, a link that was cut short could pass for other rules. */
const END = '_end';
const LAST_CODE_POINT = 0x10ffff;

/** Typed words in letters, digits and full stops, which nothing that carries a link changes. */
const escaped = (typed = ''): string =>
  typed.replace(/[^A-Za-z\d]/gu, (mark) => `.${mark.codePointAt(0)?.toString(36)}.`);

const unescaped = (text = ''): string =>
  text.replace(/\.([a-z\d]+)\./g, (_, code) =>
    String.fromCodePoint(Math.min(Number.parseInt(code, 36), LAST_CODE_POINT)),
  );

export function rulesToText(choice: RulesChoice): string {
  if (typeof choice === 'string') return choice;
  const creature = creatureOf(choice);
  const isOwn = creature === 'own';
  const partIn = (rule: Rule) => (isOwn ? [escaped(rule.label), rule.picture ?? ''] : [rule.part]);
  const rows = rowsOf(choice).map((rule) => [...partIn(rule), rule.count, ...needsOf(rule)]);
  const heading = isOwn ? [creature, escaped(choice.name)] : [creature];
  const lines = creature === 'beetle' ? rows : [heading, ...rows];
  return lines.map((line) => line.join('-')).join('_') + END;
}

/** The same without an own creature's pictures, which change no odds and are too long to scan. */
export const rulesToShortText = (choice: RulesChoice): string =>
  rulesToText(
    typeof choice === 'string' ? choice : mapRows(choice, ({ picture, ...rule }) => rule),
  );

/** What a rule holds for these parts: none, the one, or a list. */
export const needing = <Name>(parts: readonly Name[]) =>
  parts.length > 1 ? parts : (parts[0] ?? null);

function rowIn([part, count, ...needs]: readonly (string | undefined)[]) {
  const lower = needs.map((need) => need?.toLowerCase());
  return { part: part?.toLowerCase(), count: Number(count), needs: needing(lower) };
}

const ownRowIn = ([label, picture, ...rest]: readonly string[], at: number) => ({
  ...rowIn([`own${at + 1}`, ...rest]),
  label: unescaped(label),
  picture: picture || null,
});

/** The definition that some text spells, unchecked. */
export function definitionIn(text: string): Partial<Record<keyof RuleSet, unknown>> {
  const lines = text
    .slice(0, -END.length)
    .split('_')
    .map((line) => line.split('-'));
  const [first = '', name] = lines[0] ?? [];
  const creature = CREATURES.find((each) => each === first.toLowerCase());
  const isOwn = creature === 'own';
  const rows = lines
    .slice(creature ? 1 : 0)
    .map((line, at) => [at + 1, isOwn ? ownRowIn(line, at) : rowIn(line)]);
  return { ...Object.fromEntries(rows), creature, name: isOwn ? unescaped(name) : null };
}

/** Null if it is no rules, or cannot be played. What a chat puts on the end of a link is passed over. */
export function rulesFromText(text: string): RulesChoice | null {
  const trimmed = text.replace(/[^a-z\d]+$/i, '');
  const plain = trimmed.toLowerCase();
  if (!plain.endsWith(END)) return RULES_NAMES.find((name) => name === plain) ?? null;
  const checked = checkRules(definitionIn(trimmed));
  return checked.ok ? checked.rules : null;
}

export const isSameRules = (a: RulesChoice, b: RulesChoice): boolean =>
  rulesToText(a) === rulesToText(b);
