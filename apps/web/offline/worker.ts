// The service worker. A page and every file that it can ask for are kept together, or not at all.

import { pageAt, SINGLE_FILE_PATH } from '@beetle/protocol';

declare const self: ServiceWorkerGlobalScope;
/** The build gives these: every file that a page may need, by paths below the base, and its first script. */
declare const FILES: readonly string[];
declare const ENTRY: string;

/** A network that is there and carries nothing, as on a train, is given this long. */
const PATIENCE_MS = 3000;
const BAD_GATEWAY = 502;

const { scope } = self.registration;
const PREFIX = `beetle ${scope} `;
const OWN = PREFIX + ENTRY;

self.addEventListener('install', (event) => event.waitUntil(install()));
self.addEventListener('activate', (event) => event.waitUntil(self.clients.claim()));

self.addEventListener('fetch', (event) => {
  const { request } = event;
  const path = request.url.slice(scope.length).replace(/[?#].*/, '');
  if (request.method !== 'GET' || !request.url.startsWith(scope) || path.startsWith('api/')) return;
  if (path.startsWith('assets/')) event.respondWith(asset(request));
  else if (FILES.includes(path)) event.respondWith(freshOr(request, () => kept(path)));
  // The one file is a download and is not kept, so no page may be given in its place.
  else if (request.mode === 'navigate' && path !== SINGLE_FILE_PATH) openPage(event, path);
});

/** The kept page stands in for a server that is away, and never for another program at its address. */
function openPage(event: FetchEvent, path: string): void {
  const [ousted, late] = [isOusted(), patience()];
  let stoodIn = false;
  async function spare() {
    stoodIn = !(await Promise.race([ousted, late]));
    return stoodIn ? keptPage(path) : undefined;
  }
  async function tidy() {
    await dropOldVersions();
    if (!(await ousted)) return;
    await leave();
    // The other program was too slow to be told from a dead network, so its page is still owed.
    const page = stoodIn && (await self.clients.get(event.resultingClientId));
    if (page instanceof WindowClient) await page.navigate(event.request.url);
  }
  event.respondWith(freshOr(event.request, spare, late));
  event.waitUntil(tidy());
}

/** Whether something answers at this address that is neither the game nor a proxy that has lost it. */
async function isOusted(): Promise<boolean> {
  try {
    const answer = await fetch('manifest.webmanifest', { cache: 'no-store', redirect: 'manual' });
    return answer.status < BAD_GATEWAY && !(await answer.text()).includes('"Beetle Drive"');
  } catch {
    return false;
  }
}

/** Games on this device are not touched, and the game's next visit installs it again. */
async function leave(): Promise<void> {
  await self.registration.unregister();
  await Promise.all((await versions()).map((name) => caches.delete(name)));
}

/** It takes over at once, but reloads nothing: an open page goes on with its own version's files. */
async function install(): Promise<void> {
  const cache = await caches.open(OWN);
  await cache.addAll(
    FILES.map(
      (path) => new Request(path, { cache: path.startsWith('assets/') ? 'default' : 'no-cache' }),
    ),
  );
  const page = await fetch(scope, { cache: 'no-cache' });
  if (!(await page.clone().text()).includes(ENTRY))
    throw new Error('The server has another version by now.');
  await cache.put(scope, page);
  await self.skipWaiting();
}

/** Its name holds a hash of its contents, so any version's copy is the right one. */
const asset = async (request: Request): Promise<Response> =>
  (await caches.match(request, { ignoreVary: true })) ?? fetch(request);

const kept = (path: string) => caches.match(scope + path, { cacheName: OWN, ignoreVary: true });

const patience = () => new Promise<null>((resolve) => setTimeout(resolve, PATIENCE_MS, null));

/** The server's answer comes first, which is how an upgrade reaches a returning visitor. */
async function freshOr(
  request: Request,
  spare: () => Promise<Response | undefined>,
  late = patience(),
): Promise<Response> {
  const fresh = fetch(request);
  const answer = await Promise.race([fresh.catch(() => null), late]);
  return answer && answer.status < 500 ? answer : ((await spare()) ?? fresh);
}

/** The home page, with its links climbing back to the base from `path`, as the server would send it. */
async function keptPage(path: string): Promise<Response | undefined> {
  const page = await kept('');
  if (!page) return undefined;
  const headers = new Headers(page.headers);
  for (const name of ['content-length', 'content-encoding']) headers.delete(name);
  return new Response(pageAt(path, await page.text()), { headers });
}

/** The names of our caches, oldest first. */
const versions = async () => (await caches.keys()).filter((name) => name.startsWith(PREFIX));

/** Only when no page is open that might still want them. */
async function dropOldVersions(): Promise<void> {
  if ((await self.clients.matchAll({ type: 'window', includeUncontrolled: true })).length > 0)
    return;
  const names = await versions();
  await Promise.all(
    names.slice(0, Math.max(0, names.indexOf(OWN))).map((name) => caches.delete(name)),
  );
}
