import { DEFAULT_RULES, rulesOf, withRules } from '@beetle/engine';
import { useEffect, useState } from 'preact/hooks';
import { Die } from '../../art/Die.tsx';
import { WholeBeetle } from '../../art/WholeBeetle.tsx';
import { common } from '../../i18n/compiled/common.ts';
import { home } from '../../i18n/compiled/home.ts';
import { SERVERLESS } from '../../platform/base.ts';
import { classes } from '../../platform/classes.ts';
import { useTitle } from '../../platform/title.ts';
import { CodeForm } from '../../room/joining/CodeForm.tsx';
import { knownRooms } from '../../room/known-rooms.ts';
import type { Picked } from '../../room/rules-link.ts';
import { DialogButton } from '../../ui/Dialog.tsx';
import { lazyPart } from '../../ui/lazy.tsx';
import { Preferences } from '../../ui/Preferences.tsx';
import { Doors } from './Doors.tsx';
import * as css from './Home.module.css';
import { OfflineLink } from './OfflineLink.tsx';

const PARADE = [2, 1, 3];

/** What the server has written into the page about whose it is, if anything. */
const ownerSays = (name: 'site-name' | 'notice-url'): string | undefined =>
  document.querySelector<HTMLMetaElement>(`meta[name="${name}"]`)?.content;

const SentRules = lazyPart(async () => (await import('./SentRules.tsx')).SentRules);
const PictureGuide = lazyPart(
  async () => (await import('../../play/rules/PictureGuide.tsx')).PictureGuide,
);
const YourRooms = lazyPart(async () => (await import('./YourRooms.tsx')).YourRooms);

export function Home() {
  const [picked, pick] = useState<Picked>({ rules: DEFAULT_RULES });
  const returning = useHasRooms();
  const chosen = rulesOf(withRules(picked.rules));
  const [siteName, noticeUrl] = [ownerSays('site-name'), ownerSays('notice-url')];
  useTitle(siteName);
  return (
    <main class={classes(css.home, returning && css.returning)}>
      <div class={css.main}>
        <div class={css.parade}>
          {PARADE.map((seat) => (
            <WholeBeetle class={css.beetle} key={seat} rules={chosen} seat={seat} />
          ))}
          <Die class={css.die} face={6} />
        </div>
        {siteName && (
          <p class={css.site} dir="auto">
            {siteName}
          </p>
        )}
        <h1>{common.product}</h1>
        <p class={css.tagline}>{home.tagline}</p>
        <div class={css.small}>
          <DialogButton label={home.howToPlay}>
            {() => <PictureGuide rules={chosen} />}
          </DialogButton>
        </div>
      </div>
      <div class={css.ways}>
        {location.search.includes('rules=') && <SentRules onChoose={pick} />}
        <Doors picked={picked} />
        {!SERVERLESS && <CodeForm />}
        {returning && <YourRooms />}
      </div>
      <div class={classes(css.small, css.foot)}>
        <DialogButton label={common.preferences}>{() => <Preferences />}</DialogButton>
        {!SERVERLESS && <OfflineLink />}
        {noticeUrl && <a href={noticeUrl}>{home.notice}</a>}
      </div>
    </main>
  );
}

/** A game on this device counts even if the list of rooms has lost it. */
function useHasRooms(): boolean {
  const [hasRooms, setHasRooms] = useState(() => knownRooms().length > 0);
  useEffect(() => {
    if (hasRooms) return;
    import('../../transport/device/database.ts')
      .then(async ({ storedRooms }) => setHasRooms((await storedRooms()).length > 0))
      // Whoever tries to play on this device is told what is wrong with its storage.
      .catch(() => {});
  }, []);
  return hasRooms;
}
