import { loadLanguage } from './ui/language.ts';
import './ui/tokens.css';
import './ui/base.css';
import './ui/controls.css';
import { render } from 'preact';
import { App } from './app/App.tsx';
import { DownloadNotice } from './app/DownloadNotice.tsx';
import { ErrorBoundary } from './app/ErrorBoundary.tsx';
import { followHistory, route } from './navigation/router.ts';
import { keepForOffline } from './platform/offline.ts';
import { unlockCuesOnGesture } from './platform/sound/cues.ts';
import { prepareSpeech } from './platform/speech.ts';
import { allowTranslation } from './platform/translation.ts';
import { fetchTypeface, wearTypeface } from './platform/typeface/typeface.ts';
import { followPicks } from './room/inviting/network.ts';
import { followEarlyName } from './room/joining/early-name.ts';
import { watchStyles } from './transport/reloading.ts';
import { applyTheme } from './ui/theme.ts';

/** A cached typeface is there well within this. A room's page waits for its room instead. */
const TYPEFACE_MS = 150;

async function start(): Promise<void> {
  const root = document.getElementById('app');
  if (!root) throw new Error('The page has no #app to draw in.');
  const here = route.peek();
  const inRoom = 'code' in here;
  followEarlyName(root, here.page === 'room' ? here.code : null);
  const fetching = fetchTypeface();
  const late = new Promise((go) => setTimeout(go, TYPEFACE_MS));
  await loadLanguage();
  // Running the script and drawing the first screen are each long enough for a task on a slow phone.
  await (inRoom ? new Promise((go) => setTimeout(go)) : Promise.race([fetching, late]));
  wearTypeface();
  applyTheme();
  watchStyles();
  followHistory();
  followPicks();
  unlockCuesOnGesture();
  prepareSpeech();
  render(
    <ErrorBoundary>
      <App />
      <DownloadNotice />
    </ErrorBoundary>,
    root,
  );
  allowTranslation(root);
  keepForOffline(inRoom);
  document.getElementById('unstarted')?.remove();
}

// public/boot.js shows this message in a browser that lacks something the game needs.
if (document.getElementById('too-old')?.hidden) void start();
