import { type DriveSettings, rulesOf, type TableSettings } from '@beetle/engine';
import { settings as words } from '../i18n/compiled/settings.ts';
import { SWITCHES } from './rules-link.ts';
import { rulesNameOf } from './rules-name.ts';

type All = Omit<TableSettings & DriveSettings, 'house' | 'title' | 'prompt' | 'freehand'>;
export type SettingName = keyof All;
export type AnySettings = Partial<All> & Pick<TableSettings, 'house'>;

const VALUES: { readonly [Name in SettingName]: (value: All[Name], from: AnySettings) => string } =
  {
    games: (count) => words.games({ count }),
    rules: (rules, { house }) => {
      const name = rulesNameOf({ rules, house });
      return rulesOf({ rules, house }).creature ? name : words.rules({ name });
    },
    headStart: (on) => words.headStart({ on }),
    everyoneFinishes: (on) => words.everyoneFinishes({ on }),
    rollAgain: (on) => words.rollAgain({ on }),
    together: (on) => words.together({ on }),
    teamSeating: (how) => words.teamSeating({ how }),
    scoring: (by) => words.scoring({ by }),
    totalsAtEnd: (on) => words.totalsAtEnd({ on }),
    drawing: (on) => words.drawing({ on }),
    reactions: (on) => words.reactions({ on }),
    timer: (ms) => words.timer({ seconds: ms / 1000 }),
    pace: (ms) => words.pace({ seconds: ms / 1000 }),
  };

/** Words for each of these settings that this kind of room has. */
export const wordSettings = <Name extends SettingName>(from: AnySettings, names: readonly Name[]) =>
  names.flatMap((name) => {
    const value = (from as Partial<All>)[name] as All[Name] | undefined;
    return value === undefined ? [] : VALUES[name](value, from);
  });

/** Tells of the settings that apply at once, then of those that wait for the next game. */
export const settingsNews = (atOnce: readonly string[], next: readonly string[]): string =>
  [
    atOnce.length > 0 && words.changed({ settings: atOnce.join(' · ') }),
    next.length > 0 && words.nextGame({ settings: next.join(' · ') }),
  ]
    .filter(Boolean)
    .join('. ');

/** The options that wait for the next game. */
export const OPTIONS = [...SWITCHES, 'scoring'] as const;

/** Whether a setting is worth a mention: it is not off, or as it usually is. */
export const isSet = (settings: AnySettings, name: SettingName): boolean =>
  !!settings[name] && settings[name] !== 'parts';

/** A setting's value, in a form that differs whenever the setting does. */
export const stampOf = (settings: AnySettings, name: SettingName): unknown =>
  name === 'rules'
    ? JSON.stringify(settings.house ?? settings.rules)
    : isSet(settings, name) && settings[name];
