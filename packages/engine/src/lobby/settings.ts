import { DEFAULT_RULES, type RulesName } from '../beetle/rules.ts';

/** What the host of any game of Beetle can set. Times are in milliseconds, and 0 turns one off. */
export interface PlaySettings {
  readonly rules: RulesName;
  /** The least time between one seat's rolls. */
  readonly pace: number;
  /** How long a seat may wait before it is rolled for. */
  readonly timer: number;
}

export interface TableSettings extends PlaySettings {
  readonly headStart: boolean;
  readonly everyoneFinishes: boolean;
}

export interface DriveSettings extends PlaySettings {
  readonly games: number;
}

type AllSettings = TableSettings & DriveSettings;

/** Any of the settings of any kind of room. */
export type SomeSettings = { readonly [Name in keyof AllSettings]?: AllSettings[Name] | undefined };

export const TABLE_DEFAULTS: TableSettings = {
  rules: DEFAULT_RULES,
  pace: 0,
  timer: 0,
  headStart: false,
  everyoneFinishes: false,
};

/** The pace stops a fast connection or a small table from winning, and the timer a sleeping phone from stalling. */
export const DRIVE_DEFAULTS: DriveSettings = {
  rules: DEFAULT_RULES,
  pace: 4000,
  timer: 10_000,
  games: 9,
};

/** `settings` with the changes that apply to it: none that is undefined, or is for another kind. */
export function withChanges<Settings extends object>(
  settings: Settings,
  changes: SomeSettings,
): Settings {
  const known = Object.entries(changes).filter(
    ([name, value]) => name in settings && value !== undefined,
  );
  return { ...settings, ...Object.fromEntries(known) };
}
