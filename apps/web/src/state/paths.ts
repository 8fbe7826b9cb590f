import { readCode } from '@beetle/protocol';

export type Route =
  | { readonly page: 'home' | 'dice' | 'cards' | 'missing' }
  | { readonly page: 'room' | 'watch' | 'results'; readonly code: string };

// Paths are relative to the base, so none begins with a slash.
export const HOME_PATH = './';
export const DICE_PATH = 'dice';
export const CARDS_PATH = 'cards';
export const roomPath = (code: string): string => `r/${code}`;
export const watchPath = (code: string): string => `r/${code}/watch`;
export const resultsPath = (code: string): string => `r/${code}/results`;
/** A file, not a page: link to it with `urlOf`. */
export const csvPath = (code: string): string => `api/rooms/${code}/results.csv`;

const ROOM = /^r\/([^/]+)(?:(\/watch)|(\/results))?\/?$/i;
const DICE = /^dice\/?$/i;
const CARDS = /^cards\/?$/i;

/** The page that a path below the base names. */
export function routeOf(path: string): Route {
  if (path === '') return { page: 'home' };
  if (DICE.test(path)) return { page: 'dice' };
  if (CARDS.test(path)) return { page: 'cards' };
  const [, typed = '', watch, results] = ROOM.exec(path) ?? [];
  const code = readCode(decode(typed));
  if (!code) return { page: 'missing' };
  return { page: watch ? 'watch' : results ? 'results' : 'room', code };
}

function decode(segment: string): string {
  try {
    return decodeURIComponent(segment);
  } catch {
    return segment;
  }
}
