import { useState } from 'preact/hooks';
import { preferences as words } from '../i18n/compiled/preferences.ts';
import LANGUAGES from '../i18n/languages.json';
import { menuPlace } from '../navigation/open-menu.ts';
import { amendEntry } from '../platform/history.ts';
import { storage } from '../platform/storage.ts';
import { isServing } from '../transport/reloading.ts';
import { Icon } from './Icon.tsx';
import * as css from './LanguagePicker.module.css';
import { LANGUAGE_KEY } from './language.ts';
import { ErrorLine } from './Message.tsx';

/** Each language is named in itself, under a globe for whoever cannot read the page. */
export function LanguagePicker() {
  const [failed, setFailed] = useState(false);
  const chosen = storage.get(LANGUAGE_KEY) ?? '';
  const { lang } = document.documentElement;

  /** No code means the browser's language. The page loads again, if it can. */
  async function choose(code: string) {
    storage.set(LANGUAGE_KEY, code);
    // The service worker has every language, whatever the network does.
    if (navigator.serviceWorker?.controller || (await isServing())) {
      // Whoever chose wrongly could not read their way back here.
      amendEntry({ menu: menuPlace.value && 'preferences' });
      return location.reload();
    }
    storage.set(LANGUAGE_KEY, chosen);
    setFailed(true);
  }

  const option = (code: string, name: string) => (
    <button
      key={code}
      type="button"
      class="button small"
      lang={code || lang}
      translate={!code}
      aria-pressed={code === lang}
      onClick={() => choose(code)}
    >
      {name}
    </button>
  );

  return (
    <fieldset class={css.picker}>
      <legend>
        <Icon name="globe" />
        {words.language}
      </legend>
      <div class={css.options}>
        {Object.entries(LANGUAGES).map(([code, { name }]) => option(code, name))}
        {chosen && option('', words.followBrowser)}
      </div>
      <ErrorLine>{failed && words.languageFailed}</ErrorLine>
      <p class="hint">
        {words.unreviewed({ file: <bdi>{`i18n/${lang === 'en' ? '*' : lang}.json`}</bdi> })}
      </p>
    </fieldset>
  );
}
