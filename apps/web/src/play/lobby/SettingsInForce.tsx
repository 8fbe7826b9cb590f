import type { Seat } from '@beetle/engine';
import { settings as words } from '../../i18n/compiled/settings.ts';
import type { Placed } from '../../platform/classes.ts';
import { classes } from '../../platform/classes.ts';
import { type AnySettings, isSet, OPTIONS, wordSettings } from '../../room/setting-words.ts';
import * as css from './SettingsInForce.module.css';

const SHOWN = ['games', 'rules', ...OPTIONS, 'totalsAtEnd'] as const;
const SPEED = ['timer', 'pace'] as const;

interface SettingsProps extends Placed {
  readonly settings: AnySettings;
  /** Who they are for, where the speed might mean nothing. */
  readonly seats?: readonly Seat[];
}

/** The settings in force. One that is off goes unmentioned, as does the speed when all roll real dice. */
export function SettingsInForce({ settings, seats = [], class: placed }: SettingsProps) {
  const allOnPaper = seats.length > 0 && seats.every(({ paper }) => paper);
  const on = [...SHOWN, ...(allOnPaper ? [] : SPEED)].filter((name) => isSet(settings, name));
  return (
    <ul class={classes(css.inForce, placed)} aria-label={words.inForce}>
      {wordSettings(settings, on).map((text) => (
        <li key={text}>{text}</li>
      ))}
    </ul>
  );
}
