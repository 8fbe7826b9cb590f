import { useId } from 'preact/hooks';
import { preferences as words } from '../i18n/compiled/preferences.ts';
import { ALERTS, isOn, toggleAlert } from '../platform/sound/mute.ts';
import { canSpeak, speaker, whySilent } from '../platform/speech.ts';
import { switches } from '../platform/switches.ts';
import { LanguagePicker } from './LanguagePicker.tsx';
import * as css from './Preferences.module.css';
import { Radio } from './Radio.tsx';
import { chooseTheme, currentTheme, THEMES } from './theme.ts';

/** Sound, vibration, speech, reactions, odds, theme and language. They belong to the device, not to a room. */
export const Preferences = () => (
  <>
    <fieldset class={css.preferences}>
      <legend>{words.heading}</legend>
      {ALERTS.map((alert) => (
        <label key={alert} class={css.preference}>
          {words.alerts[alert]}
          <input type="checkbox" checked={isOn(alert)} onChange={() => toggleAlert(alert)} />
        </label>
      ))}
      {canSpeak() && <ReadAloud />}
      {(['reactions', 'odds'] as const).map((name) => (
        <label key={name} class={css.preference}>
          {words.switches[name]}
          <input type="checkbox" checked={switches[name].isOn()} onChange={switches[name].toggle} />
        </label>
      ))}
      <ThemePicker />
    </fieldset>
    <LanguagePicker />
  </>
);

function ReadAloud() {
  const id = useId();
  const { isOn: isAsked, toggle } = switches.aloud;
  const silence = isAsked() && whySilent();
  function change() {
    toggle();
    if (isAsked()) speaker.say({ text: words.aloud });
  }
  return (
    <>
      <label class={css.preference}>
        {words.aloud}
        <input type="checkbox" checked={isAsked()} aria-describedby={id} onChange={change} />
      </label>
      <p id={id} class={css.silence} aria-live="polite">
        {silence && words.silent[silence]}
      </p>
    </>
  );
}

function ThemePicker() {
  const id = useId();
  return (
    <div class={css.preference} role="radiogroup" aria-labelledby={id}>
      <span id={id}>{words.theme}</span>
      <span class={css.themeOptions}>
        {THEMES.map((theme) => (
          <Radio
            key={theme}
            name={id}
            checked={theme === currentTheme()}
            onChange={() => chooseTheme(theme)}
          >
            <span>{words.themes[theme]}</span>
          </Radio>
        ))}
      </span>
    </div>
  );
}
