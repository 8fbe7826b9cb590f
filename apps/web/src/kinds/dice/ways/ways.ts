import {
  DEFAULT_DICE,
  type DiceSettings,
  type DiceState,
  FREE_THROWING,
  same,
} from '@beetle/engine';

type Preset = DiceSettings & { readonly count: number };

/** Each is only some settings. People keep the rules, as they do with real dice. */
export const WAYS = {
  free: { ...FREE_THROWING, count: DEFAULT_DICE },
  five: { ...FREE_THROWING, count: 5, turns: true, throwsPerTurn: 3, pad: 'five-dice' },
  six: { ...FREE_THROWING, count: 6, turns: true },
  one: { ...FREE_THROWING, count: 1, turns: true },
  cups: { ...FREE_THROWING, count: 5, cups: true },
} as const satisfies Record<string, Preset>;

export type Way = keyof typeof WAYS;

export const WAY_NAMES = Object.keys(WAYS) as Way[];

/** The way that a table is playing, unless its host has made up another. */
export function wayOf({ settings, count }: DiceState): Way | undefined {
  if (settings.cups) return 'cups';
  if (!settings.turns) return 'free';
  return WAY_NAMES.find((name) => same(WAYS[name], { ...settings, count }));
}
