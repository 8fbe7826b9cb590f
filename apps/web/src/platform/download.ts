/** Long enough for someone to answer a browser that asks before it downloads. */
const LINK_LIFE_MS = 60_000;

/** Saves text or a blob as a file of this name and media type. */
export function download(name: string, type: string, content: string | Blob): void {
  const href = URL.createObjectURL(new Blob([content], { type }));
  const link = Object.assign(document.createElement('a'), { href, download: name });
  // Only in the document is its click heard by `onDownload`.
  document.body.appendChild(link).click();
  link.remove();
  setTimeout(() => URL.revokeObjectURL(href), LINK_LIFE_MS);
}

/** Calls back as any link, or `download`, begins to save a file. Returns a function that stops it. */
export function onDownload(listener: () => void): () => void {
  const onClick = ({ target, defaultPrevented }: Event) =>
    !defaultPrevented && target instanceof Element && target.closest('a[download]') && listener();
  addEventListener('click', onClick);
  return () => removeEventListener('click', onClick);
}
