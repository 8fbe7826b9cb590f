import type { ComponentChildren } from 'preact';
import { useId, useLayoutEffect, useRef, useState } from 'preact/hooks';
import { common } from '../i18n/compiled/common.ts';
import type { Phrase } from '../i18n/icu.ts';
import { catchBack } from '../navigation/router.ts';
import * as css from './Dialog.module.css';
import { IconButton } from './Icon.tsx';

export type FocusTarget = Element | null | undefined;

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

/** The page does not scroll under a dialog. `html:has()` would search all of a long page at each change. */
const markCover = () =>
  document.documentElement.classList.toggle(css.covered, !!document.querySelector('dialog[open]'));

/** Shows the element as a modal for as long as it is drawn. Closing it gives the focus back. */
export function useModal(onClose: () => void) {
  const ref = useRef<HTMLDialogElement>(null);
  const close = useRef(onClose);
  close.current = onClose;
  useLayoutEffect(() => {
    const dialog = ref.current;
    dialog?.showModal();
    markCover();
    const releaseBack = catchBack(() => close.current());
    return () => {
      releaseBack();
      dialog?.close();
      markCover();
    };
  }, []);
  return ref;
}

const isShown = (element: FocusTarget): element is HTMLElement =>
  element instanceof HTMLElement && element.getClientRects().length > 0;

/** Focuses `resumeAt`, or else a safe choice, a form's text box or the dialog's title. */
function focusFirst(dialog: Element | null, resumeAt: FocusTarget): void {
  const choices = [...(dialog?.querySelectorAll('[data-safe], form input') ?? [])];
  const first = choices.find(isShown) ?? dialog?.querySelector('h2');
  if (isShown(resumeAt)) resumeAt.focus();
  // With large text the choice may lie below the words that must be read first.
  else first?.focus({ preventScroll: true });
}

/** This Escape is meant for an input method. Safari ends composing first, and tells only by the code. */
function keepOpenWhileComposing(event: KeyboardEvent): void {
  if (event.key === 'Escape' && event.keyCode === 229) event.preventDefault();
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
      aria-labelledby={id}
      // A file chooser's own `cancel` bubbles up to here.
      onCancel={({ target }) => target === ref.current && onClose()}
      onKeyDown={keepOpenWhileComposing}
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

interface DialogButtonProps {
  readonly label: string;
  readonly class?: string;
  readonly children: (close: () => void) => ComponentChildren;
}

/** A button, and the dialog of the same name that it opens. */
export function DialogButton({ label, class: look, children }: DialogButtonProps) {
  const [open, setOpen] = useState(false);
  const close = () => setOpen(false);
  return (
    <>
      <button type="button" class={look} aria-haspopup="dialog" onClick={() => setOpen(true)}>
        {label}
      </button>
      {open && (
        <Dialog title={label} onClose={close}>
          {children(close)}
        </Dialog>
      )}
    </>
  );
}
