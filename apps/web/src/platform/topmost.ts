/** Where to put what must lie over the whole page, since nothing outside an open dialog can lie over that. */
export const topmost = (): Element =>
  [...document.querySelectorAll('dialog[open]')].at(-1) ?? document.body;
