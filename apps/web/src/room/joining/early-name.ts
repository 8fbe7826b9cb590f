import { storage } from '../../platform/storage.ts';
import { typedKey } from '../work.ts';

// index.html has a name box, which public/boot.js shows to a guest before any of this has arrived.

/** A screen that does more than wait for the room. */
const SCREEN = 'main:not(.unhurried, :has([data-waiting]))';

const earlyForm = () => document.querySelector<HTMLFormElement>('#early');

/** Keeps what is typed there as the room's draft, and takes the box away once `root` has a screen. */
export function followEarlyName(root: HTMLElement, code: string | null): void {
  const form = earlyForm();
  const box = form?.querySelector('input');
  if (!form || !box || form.hidden || code === null) {
    form?.remove();
    return;
  }
  const keep = () => storage.set(`${typedKey(code)}name`, box.value);
  if (box.value) keep();
  box.addEventListener('input', keep);
  new MutationObserver((_, observer) => {
    if (!root.querySelector(SCREEN)) return;
    observer.disconnect();
    form.remove();
  }).observe(root, { childList: true, subtree: true });
}

/** Moves the early box's text, cursor and focus into `place`, and its press of Join if `mayJoin` agrees. */
export function takeEarlyName(place: HTMLElement | null, mayJoin: (name: string) => boolean): void {
  const form = earlyForm();
  const [from, to] = [form, place].map((each) => each?.querySelector('input'));
  if (!form || !from || !to) return;
  const join = place?.querySelector('button');
  to.value = from.value;
  // While the old box still has the focus, a phone keeps its keyboard up.
  if (form.contains(document.activeElement)) (document.activeElement === from ? to : join)?.focus();
  to.setSelectionRange(from.selectionStart, from.selectionEnd, from.selectionDirection ?? 'none');
  form.remove();
  if (form.querySelector('p:not([hidden])') && mayJoin(from.value.trim())) join?.click();
}
