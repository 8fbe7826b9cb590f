import './styles/tokens.css';
import './styles/base.css';
import './styles/controls.css';
import './styles/unable.css';
import { render } from 'preact';
import { App } from './screens/App.tsx';
import { unlockCuesOnGesture } from './state/cues.ts';
import { followHistory } from './state/route.ts';
import { applyTheme } from './state/theme.ts';

/** A browser reads these late, and would look for them below whichever page is then shown. */
function pinLinks(): void {
  const links = document.querySelectorAll<HTMLLinkElement>(
    '[rel=manifest], [rel=apple-touch-icon]',
  );
  for (const link of links) link.setAttribute('href', link.href);
}

function start(): void {
  const root = document.getElementById('app');
  if (!root) throw new Error('The page has no #app to draw in.');
  applyTheme();
  pinLinks();
  followHistory();
  unlockCuesOnGesture();
  render(<App />, root);
  document.getElementById('unstarted')?.remove();
}

// public/boot.js shows this message in a browser that lacks something the game needs.
if (document.getElementById('too-old')?.hidden) start();
