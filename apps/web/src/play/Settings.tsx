import { settings as words } from '../i18n/compiled/settings.ts';
import type { Placed } from '../platform/classes.ts';
import { classes } from '../platform/classes.ts';
import { useRoom } from '../room/session.ts';
import { type AnySettings, isSet, OPTIONS, wordSettings } from '../room/setting-words.ts';
import * as css from './Settings.module.css';

const SHOWN = ['games', 'rules', ...OPTIONS] as const;
const SPEED = ['timer', 'pace'] as const;

/** The settings in force. One that is off goes unmentioned, as does the speed when all roll real dice. */
export function Settings({ settings, class: placed }: { readonly settings: AnySettings } & Placed) {
  const seats = useRoom().view.state?.seats ?? [];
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
