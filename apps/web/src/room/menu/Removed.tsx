import { common } from '../../i18n/compiled/common.ts';
import { menu as words } from '../../i18n/compiled/menu.ts';
import { closeMenu } from '../../navigation/open-menu.ts';
import { HOME_PATH } from '../../navigation/paths.ts';
import * as confirmCss from '../../ui/Confirm.module.css';
import { Dialog } from '../../ui/Dialog.tsx';
import { Link } from '../../ui/Link.tsx';

/** Tells someone why their beetle has gone. */
export function Removed({ onDone }: { readonly onDone: () => void }) {
  function close() {
    closeMenu();
    onDone();
  }
  return (
    <Dialog title={words.removedTitle} onClose={close}>
      <div class={confirmCss.confirm}>
        <p>{words.removedDetail}</p>
        <button type="button" class="button primary" onClick={close}>
          {words.stay}
        </button>
        <Link to={HOME_PATH} class="button">
          {common.goHome}
        </Link>
      </div>
    </Dialog>
  );
}
