import { ROUTES, readCode } from '@beetle/protocol';

export { SINGLE_FILE_PATH } from '@beetle/protocol';

type RoomView = 'room' | 'watch' | 'results' | 'print' | 'album';

type Route =
  | { readonly page: 'home' | 'dice' | 'cards' | 'lab' | 'control' | 'missing' }
  | { readonly page: RoomView; readonly code: string }
  | { readonly page: 'replay'; readonly code: string; readonly game: number };

/** The pages know a room that this browser keeps by its code with this before it. */
export const DEVICE_PREFIX = 'here-';
export const isOnDevice = (code: string): boolean => code.startsWith(DEVICE_PREFIX);

// Paths are relative to the base, so none begins with a slash.
export const HOME_PATH = './';
export const { dice: DICE_PATH, lab: LAB_PATH, cards: CARDS_PATH } = ROUTES;
export const roomPath = (code: string): string => pathTo(ROUTES.room, code);
export const watchPath = (code: string): string => pathTo(ROUTES.watch, code);
export const resultsPath = (code: string): string => pathTo(ROUTES.results, code);
export const printPath = (code: string): string => pathTo(ROUTES.print, code);
export const albumPath = (code: string): string => pathTo(ROUTES.album, code);
export const replayPath = (code: string, game: number): string =>
  pathTo(ROUTES.replay, code).replace(':game', String(game));

const pathTo = (route: string, code: string) => route.replace(':code', () => code);

const patternOf = (route: string) =>
  new RegExp(`^${route.replace(':code', '([^/]+)').replace(':game', '(\\d{1,9})')}/?$`, 'i');

/** The page that a path below the base names. */
export function routeOf(path: string): Route {
  for (const [page, route] of Object.entries(ROUTES)) {
    const [whole, typed, game] = patternOf(route).exec(path) ?? [];
    if (whole === undefined) continue;
    if (typed === undefined) return { page } as Route;
    const code = codeIn(typed);
    if (code) return { page, code, ...(game && { game: Number(game) }) } as Route;
  }
  return { page: 'missing' };
}

function codeIn(segment: string): string | null {
  const prefix = isOnDevice(segment) ? DEVICE_PREFIX : '';
  const code = readCode(decode(segment.slice(prefix.length)));
  return code && prefix + code;
}

function decode(segment: string): string {
  try {
    return decodeURIComponent(segment);
  } catch {
    return segment;
  }
}
