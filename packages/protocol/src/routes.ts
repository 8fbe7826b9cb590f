/** Every page, by its path below the base. */
export const ROUTES = {
  home: '',
  dice: 'dice',
  cards: 'cards',
  lab: 'lab',
  control: 'control',
  room: 'r/:code',
  watch: 'r/:code/watch',
  results: 'r/:code/results',
  print: 'r/:code/print',
  album: 'r/:code/album',
  replay: 'r/:code/replay/:game',
} as const;

export type PageName = keyof typeof ROUTES;

/** The whole game as one download. */
export const SINGLE_FILE_PATH = 'beetle-drive.html';

/** The home page as it is sent for a path below the base. Its links climb back, so it need not know a proxy's prefix. */
export function pageAt(path: string, html: string): string {
  const toBase = '../'.repeat(path.split('/').length - 1) || './';
  return html.replaceAll('="./', `="${toBase}`);
}
