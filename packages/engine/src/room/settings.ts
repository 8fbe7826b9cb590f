import type { RulesName } from '../beetle/rules.ts';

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

/** Any of the settings of any kind of room. */
export type SomeSettings = {
  readonly [Name in keyof TableSettings]?: TableSettings[Name] | undefined;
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
