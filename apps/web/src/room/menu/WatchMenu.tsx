import type { ComponentChildren } from 'preact';
import { useState } from 'preact/hooks';
import { common } from '../../i18n/compiled/common.ts';
import { menu as words } from '../../i18n/compiled/menu.ts';
import { closeMenu } from '../../navigation/open-menu.ts';
import { Dialog } from '../../ui/Dialog.tsx';
import { Preferences } from '../../ui/Preferences.tsx';
import { NetworkPicker } from '../inviting/NetworkPicker.tsx';
import * as css from './Menu.module.css';
import { Row } from './Row.tsx';

/** Safari has only these prefixed forms before 16.4, and an iPhone has neither form. */
interface Prefixed {
  readonly webkitFullscreenEnabled?: boolean;
  readonly webkitFullscreenElement?: Element | null;
  readonly webkitExitFullscreen?: () => void;
  readonly documentElement: { readonly webkitRequestFullscreen?: () => void } & HTMLElement;
}

const page = (): Document & Prefixed => document;

const canFillScreen = (): boolean =>
  Boolean(page().fullscreenEnabled || page().webkitFullscreenEnabled);

const fillsScreen = (): boolean =>
  Boolean(page().fullscreenElement ?? page().webkitFullscreenElement);

/** Rejects if the browser says no. */
async function toggleFullScreen(): Promise<void> {
  const root = page().documentElement;
  if (fillsScreen()) await (page().exitFullscreen ?? page().webkitExitFullscreen).call(document);
  else await (root.requestFullscreen ?? root.webkitRequestFullscreen).call(root);
}

/** A whole hall may be looking, so it offers nothing that touches the room. */
export function WatchMenu({ children }: { readonly children: ComponentChildren }) {
  const [alert, setAlert] = useState<string | null>(null);
  const toggle = () => toggleFullScreen().then(closeMenu, () => setAlert(words.noFullScreen));
  return (
    <Dialog title={common.menu} alert={alert} onClose={closeMenu}>
      <div class={css.page}>
        {canFillScreen() && (
          <Row icon="expand" label={words.fullScreen} on={fillsScreen()} onPress={toggle} />
        )}
        {children}
        <Preferences />
        <NetworkPicker />
      </div>
    </Dialog>
  );
}
