/** Safari has only these prefixed forms before 16.4, and an iPhone has neither form. */
interface Prefixed {
  readonly webkitFullscreenEnabled?: boolean;
  readonly webkitFullscreenElement?: Element | null;
  readonly webkitExitFullscreen?: () => void;
  readonly documentElement: { readonly webkitRequestFullscreen?: () => void } & HTMLElement;
}

const page = (): Document & Prefixed => document;

export const canFillScreen = (): boolean =>
  Boolean(page().fullscreenEnabled || page().webkitFullscreenEnabled);

export const fillsScreen = (): boolean =>
  Boolean(page().fullscreenElement ?? page().webkitFullscreenElement);

/** Rejects if the browser says no. */
export async function toggleFullScreen(): Promise<void> {
  const root = page().documentElement;
  if (fillsScreen()) await (page().exitFullscreen ?? page().webkitExitFullscreen).call(document);
  else await (root.requestFullscreen ?? root.webkitRequestFullscreen).call(root);
}
