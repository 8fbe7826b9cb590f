import { Dialog } from '../../components/Dialog.tsx';
import { Link } from '../../components/Link.tsx';
import { closeMenu } from '../../state/menu.ts';
import { HOME_PATH } from '../../state/paths.ts';
import { common } from '../../words/common.ts';
import { menu as words } from '../../words/menu.ts';

/** Tells someone why their beetle has gone. */
export function Removed({ onDone }: { readonly onDone: () => void }) {
  function close() {
    closeMenu();
    onDone();
  }
  return (
    <Dialog title={words.removedTitle} onClose={close}>
      <div class="confirm">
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
