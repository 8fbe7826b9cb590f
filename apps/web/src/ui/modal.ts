export type FocusTarget = Element | null | undefined;

const STOPS = 'a[href], button:enabled, input:enabled, select:enabled, textarea, summary';

const isShown = (element: FocusTarget): element is HTMLElement =>
  element instanceof HTMLElement && element.getClientRects().length > 0;

const shownIn = (dialog: Element, selector: string): HTMLElement[] =>
  [...dialog.querySelectorAll(selector)].filter(isShown);

/** Focuses `preferred`, or else a safe choice, a form's text box or the dialog's title. */
export function focusFirst(dialog: Element | null, preferred?: FocusTarget): void {
  if (!dialog) return;
  const [first] = [...shownIn(dialog, '[data-safe], form input'), ...shownIn(dialog, 'h2')];
  (isShown(preferred) ? preferred : first)?.focus();
}

/** Tab goes round: from the last stop to the first, and back again with Shift. */
function wrapTab(dialog: Element, event: KeyboardEvent): void {
  const stops = shownIn(dialog, STOPS);
  const here = document.activeElement;
  const onward = event.shiftKey
    ? Node.DOCUMENT_POSITION_PRECEDING
    : Node.DOCUMENT_POSITION_FOLLOWING;
  const ahead = stops.filter((stop) => here && here.compareDocumentPosition(stop) & onward);
  if (dialog.contains(here) && ahead.some((stop) => !isSameGroup(stop, here))) return;
  event.preventDefault();
  stops[event.shiftKey ? stops.length - 1 : 0]?.focus();
}

/** A group of radio buttons is a single stop. */
const isSameGroup = (stop: Element, other: FocusTarget): boolean =>
  stop.matches('[type="radio"]') && stop.getAttribute('name') === other?.getAttribute('name');

/** The key is meant for an input method. Safari ends composing first, and tells only by this code. */
const isComposing = (event: KeyboardEvent): boolean => event.isComposing || event.keyCode === 229;

/** Keeps the keyboard inside a dialog and the page behind it still. Returns what undoes that. */
export function holdKeys(dialog: Element, onEscape: () => void): () => void {
  function onKey(event: KeyboardEvent) {
    if (isComposing(event)) return;
    if (event.key === 'Tab') return wrapTab(dialog, event);
    if (event.key === 'Escape') {
      event.preventDefault();
      return onEscape();
    }
    if (dialog.contains(document.activeElement)) return;
    // The focused control has gone, and Space must not reach the die behind the dialog.
    event.stopPropagation();
    shownIn(dialog, 'h2')[0]?.focus();
  }
  addEventListener('keydown', onKey, true);
  document.documentElement.style.overflow = 'hidden';
  return () => {
    removeEventListener('keydown', onKey, true);
    document.documentElement.style.overflow = '';
  };
}
