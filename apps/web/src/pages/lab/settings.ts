import {
  DEFAULT_RULES,
  isSummable,
  MAX_PLAYERS,
  MIN_DICE,
  type WithRules,
  withRules,
} from '@beetle/engine';
import { useState } from 'preact/hooks';
import { plainDigits } from '../../i18n/digits.ts';
import { amendEntry } from '../../platform/history.ts';
import { rulesFromText, rulesToShortText, rulesToText } from '../../room/rules-text.ts';
import { readSeed } from '../../room/seed.ts';

const EXPERIMENTS = ['games', 'sums'] as const;

/** The settings as they were typed, into the form or into the address. */
export type Typed = Readonly<
  Record<'experiment' | 'players' | 'rules' | 'again' | 'dice' | 'seed', string>
>;

export interface GamesSetup extends WithRules {
  readonly experiment: 'games';
  readonly players: number;
  readonly rollAgain: boolean;
}

/** Everything that fixes an experiment's exact odds. */
export type Setup = GamesSetup | { readonly experiment: 'sums'; readonly dice: number };

const DEFAULTS: Typed = {
  experiment: 'games',
  players: '4',
  rules: DEFAULT_RULES,
  again: 'no',
  dice: String(MIN_DICE),
  seed: '',
};
const NAMES = Object.keys(DEFAULTS) as (keyof Typed)[];

/** The page itself writes 1,000 with a comma, a point or a space, so those are read too. */
const WHOLE = /^(\d+|[1-9][,. ]\d{3})$/;

function wholeIn(typed: string): number {
  const text = plainDigits(typed);
  return WHOLE.test(text) ? Number(text.replace(/\D/, '')) : Number.NaN;
}

/** Each setting's value, or null where it is not allowed. An empty seed is undefined. */
export function read(typed: Typed) {
  const [players, dice] = [wholeIn(typed.players), wholeIn(typed.dice)];
  const rules = rulesFromText(typed.rules);
  return {
    experiment: EXPERIMENTS.find((name) => name === typed.experiment) ?? 'games',
    players: players >= 1 && players <= MAX_PLAYERS ? players : null,
    rules: rules && rulesToText(rules),
    again: typed.again === 'yes' ? 'yes' : 'no',
    dice: isSummable(dice) ? dice : null,
    seed: readSeed(typed.seed),
  };
}

/** Null while a setting that the chosen experiment needs is not allowed. */
export function setupOf(typed: Typed): Setup | null {
  const { experiment, players, again, dice } = read(typed);
  const rules = rulesFromText(typed.rules);
  if (experiment === 'sums') return dice === null ? null : { experiment, dice };
  return players === null || rules === null
    ? null
    : { experiment, players, ...withRules(rules), rollAgain: again === 'yes' };
}

function fromAddress(): Typed {
  const query = new URLSearchParams(location.search);
  return Object.fromEntries(
    NAMES.map((name) => [name, query.get(name) ?? DEFAULTS[name]]),
  ) as Typed;
}

/** The page's address, with the settings that differ from the defaults, and the size of any run. */
export function addressWith(typed: Typed, page: string, trials?: number): string {
  const url = new URL(page);
  const changed = NAMES.filter((name) => typed[name] !== DEFAULTS[name]);
  url.search = String(new URLSearchParams(changed.map((name) => [name, typed[name]])));
  if (trials) url.searchParams.set('trials', String(trials));
  return url.href;
}

/** The settings that the experiment uses, spelled plainly. For settings that are all allowed. */
export function tidied(typed: Typed): Typed {
  const { experiment, players, again, dice, seed } = read(typed);
  const rules = rulesToShortText(rulesFromText(typed.rules) ?? DEFAULT_RULES);
  const own =
    experiment === 'sums' ? { dice: String(dice) } : { players: String(players), rules, again };
  return { ...DEFAULTS, ...own, experiment, seed: String(seed ?? '') };
}

/** The run that a link asks for, if any. */
export function trialsInAddress(): number {
  const trials = new URLSearchParams(location.search).get('trials') ?? '';
  return /^\d{1,9}$/.test(trials) ? Number(trials) : 0;
}

/** Changes the page's entry in the history, which outlasts a reload. */
export function remember(...change: Parameters<typeof amendEntry>): void {
  try {
    amendEntry(...change);
  } catch {
    // Safari refuses when a held key changes it too often. The next change catches up.
  }
}

/** The settings, which live in the address so that it can be sent as a link. */
export function useSettings() {
  const [typed, setTyped] = useState(fromAddress);
  function change(changes: Partial<Typed>): void {
    const next = { ...typed, ...changes };
    setTyped(next);
    remember({}, addressWith(next, location.href));
  }
  return [typed, change] as const;
}
