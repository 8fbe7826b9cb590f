/** Copies an element's text. If this says no, the text is left selected, to be copied by hand. */
export async function copyText(element: HTMLElement): Promise<boolean> {
  // The older way comes first: it is the only one on plain http, and must run within the tap.
  getSelection()?.selectAllChildren(element);
  const copied = document.execCommand('copy') || (await write(element.textContent ?? ''));
  if (copied) getSelection()?.removeAllRanges();
  return copied;
}

async function write(text: string): Promise<boolean> {
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    return false;
  }
}
