import { DEFAULT_RULES, MAX_SEED, rulesOf, withRules } from '@beetle/engine';
import { useEffect, useState } from 'preact/hooks';
import { Die } from '../../art/Die.tsx';
import { WholeBeetle } from '../../art/WholeBeetle.tsx';
import { common } from '../../i18n/compiled/common.ts';
import { home } from '../../i18n/compiled/home.ts';
import { SERVERLESS } from '../../platform/base.ts';
import { classes } from '../../platform/classes.ts';
import { useTitle } from '../../platform/title.ts';
import type { Picked } from '../../play/rules/RulesPicker.tsx';
import { AskPassword } from '../../room/host-password/AskPassword.ts';
import { useHosting } from '../../room/hosting.ts';
import { CodeForm } from '../../room/joining/CodeForm.tsx';
import { knownRooms } from '../../room/known-rooms.ts';
import { readSeed } from '../../room/seed.ts';
import { Dialog } from '../../ui/Dialog.tsx';
import { Icon } from '../../ui/Icon.tsx';
import { lazyPart } from '../../ui/lazy.tsx';
import { ErrorLine } from '../../ui/Message.tsx';
import { Preferences } from '../../ui/Preferences.tsx';
import * as css from './Home.module.css';
import { OfflineLink } from './OfflineLink.tsx';
import { OtherWays } from './OtherWays.tsx';

const PARADE = [2, 1, 3];

/** What the server has written into the page about whose it is, if anything. */
const ownerSays = (name: 'site-name' | 'notice-url'): string | undefined =>
  document.querySelector<HTMLMetaElement>(`meta[name="${name}"]`)?.content;

const SentRules = lazyPart(async () => (await import('./SentRules.tsx')).SentRules);
const YourRooms = lazyPart(async () => (await import('./YourRooms.tsx')).YourRooms);

export function Home() {
  const [picked, pick] = useState<Picked>({ rules: DEFAULT_RULES });
  const [seed, setSeed] = useState('');
  const returning = useHasRooms();
  const { busy, busyHere, error, question, host } = useHosting();
  const chosen = rulesOf(withRules(picked.rules));
  const hostTable = (onDevice = false) => host({ kind: 'table', ...picked, onDevice }, seed);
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
      </div>
      <div class={css.ways}>
        {location.search.includes('rules=') && <SentRules onChoose={pick} />}
        {!SERVERLESS && (
          <button
            type="button"
            class="button primary big"
            disabled={busy}
            onClick={() => hostTable()}
          >
            <Icon name="invite" />
            {home.host}
          </button>
        )}
        <button
          type="button"
          class={SERVERLESS ? 'button primary big' : 'button'}
          disabled={busyHere}
          onClick={() => hostTable(true)}
        >
          <Icon name="phone" />
          {home.playHere}
        </button>
        <ErrorLine>{error}</ErrorLine>
        {question && <AskPassword question={question} />}
        {!SERVERLESS && <CodeForm />}
        {returning && <YourRooms />}
      </div>
      <div class={css.more}>
        <OtherWays picked={picked} seed={seed} />
        <div class={css.small}>
          {!SERVERLESS && <OfflineLink />}
          {noticeUrl && <a href={noticeUrl}>{home.notice}</a>}
          <PreferencesButton />
          <SeedField typed={seed} onType={setSeed} onEnter={() => hostTable()} />
        </div>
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

function PreferencesButton() {
  const [open, setOpen] = useState(false);
  return (
    <>
      <button type="button" aria-haspopup="dialog" onClick={() => setOpen(true)}>
        {common.preferences}
      </button>
      {open && (
        <Dialog title={common.preferences} onClose={() => setOpen(false)}>
          <Preferences />
        </Dialog>
      )}
    </>
  );
}

interface SeedFieldProps {
  readonly typed: string;
  readonly onType: (typed: string) => void;
  readonly onEnter: () => void;
}

function SeedField({ typed, onType, onEnter }: SeedFieldProps) {
  const invalid = readSeed(typed) === null;
  return (
    <details class={css.seed}>
      <summary>{home.seedToggle}</summary>
      {/* A browser knows when Enter only confirms composed text, and does not then submit. */}
      <form
        onSubmit={(event) => {
          event.preventDefault();
          onEnter();
        }}
      >
        <label>
          {home.seed}
          <input
            type="text"
            inputMode="numeric"
            autocomplete="off"
            value={typed}
            aria-invalid={invalid}
            aria-describedby="seed-hint"
            onInput={(event) => onType(event.currentTarget.value)}
          />
        </label>
      </form>
      <p id="seed-hint" class={invalid ? 'error' : 'hint'}>
        {invalid ? home.badSeed({ most: MAX_SEED }) : home.seedHint}
      </p>
    </details>
  );
}
