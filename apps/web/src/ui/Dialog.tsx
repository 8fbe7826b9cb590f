import type { ComponentChildren } from 'preact';
import { useId, useLayoutEffect, useRef } from 'preact/hooks';
import { common } from '../i18n/compiled/common.ts';
import type { Phrase } from '../i18n/icu.ts';
import { catchBack } from '../navigation/router.ts';
import * as css from './Dialog.module.css';
import { IconButton } from './Icon.tsx';
import { type FocusTarget, focusFirst, holdKeys } from './modal.ts';

interface DialogProps {
  readonly title: Phrase;
  /** Changes when another page takes the dialog over, which moves the focus. */
  readonly page?: unknown;
  /** Where the focus goes then, if that is still there. */
  readonly resumeAt?: FocusTarget;
  /** Said under the title, where it stays in sight however far the page scrolls. */
  readonly alert?: Phrase;
  readonly onBack?: (() => void) | null;
  readonly onClose: () => void;
  readonly children: ComponentChildren;
}

/** Shows the element as a modal for as long as it is drawn, then gives the focus back. */
function useModal(onClose: () => void) {
  const ref = useRef<HTMLDialogElement>(null);
  const close = useRef(onClose);
  close.current = onClose;
  useLayoutEffect(() => {
    const [dialog, opener] = [ref.current, document.activeElement];
    if (!dialog) return;
    // Safari has no <dialog> before 15.4. There, the styles and `holdKeys` do all of its work.
    const native = typeof dialog.showModal === 'function';
    if (native) dialog.showModal();
    else dialog.setAttribute('open', '');
    const release = holdKeys(dialog, () => close.current());
    const releaseBack = catchBack(() => close.current());
    return () => {
      release();
      releaseBack();
      if (native) dialog.close();
      if (opener instanceof HTMLElement) opener.focus({ preventScroll: true });
    };
  }, []);
  return ref;
}

/** A modal sheet. Escape, Back, the Close button and a tap outside all close it. */
export function Dialog(props: DialogProps) {
  const { title, page, resumeAt, alert, onBack, onClose, children } = props;
  const id = useId();
  const ref = useModal(onClose);
  useLayoutEffect(() => focusFirst(ref.current, resumeAt), [page]);
  // A shorter page can leave the second half of a double tap outside the sheet.
  const onOutside = ({ detail }: MouseEvent) => detail < 2 && onClose();
  return (
    <dialog
      ref={ref}
      class={css.dialog}
      // biome-ignore lint/a11y/noRedundantRoles: a browser without <dialog> gives it no role
      role="dialog"
      aria-modal
      aria-labelledby={id}
      // A file chooser's own `cancel` bubbles up to here.
      onCancel={({ target }) => target === ref.current && onClose()}
    >
      <div
        class={css.scrim}
        aria-hidden
        onClick={onOutside}
        onMouseDown={(event) => event.preventDefault()}
      />
      <div class={css.sheet}>
        <div class={css.head}>
          {onBack && <IconButton icon="back" label={common.back} onPress={onBack} />}
          <h2 id={id} tabIndex={-1}>
            {title}
          </h2>
          <IconButton icon="close" label={common.close} onPress={onClose} />
        </div>
        <div role="alert">{alert && <p class={css.alert}>{alert}</p>}</div>
        <div class={css.body}>{children}</div>
      </div>
    </dialog>
  );
}
