/** Hidden for less than this, a page's link is still alive. */
const NAP_MS = 3000;

/** Calls back whenever a link may have died unnoticed. Returns a function that stops it. */
export function onWake(callback: () => void): () => void {
  let hiddenAt = Date.now();
  const onVisibility = () => {
    if (document.hidden) hiddenAt = Date.now();
    else if (Date.now() - hiddenAt >= NAP_MS) callback();
  };
  document.addEventListener('visibilitychange', onVisibility);
  addEventListener('online', callback);
  addEventListener('offline', callback);
  return () => {
    document.removeEventListener('visibilitychange', onVisibility);
    removeEventListener('online', callback);
    removeEventListener('offline', callback);
  };
}
