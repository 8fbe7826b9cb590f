import type { ComponentChildren } from 'preact';

/** Words that may hold a player's name, which stays an element so that it is isolated. */
export type Phrase = ComponentChildren;

const PRODUCT = 'Beetle Drive';

export const counted = (count: number, one: string, many = `${one}s`): string =>
  `${count} ${count === 1 ? one : many}`;

export const listed = (items: readonly Phrase[], between = ', '): Phrase =>
  items.map((item, index) => [index > 0 && between, item]);

export const common = {
  product: PRODUCT,
  title: (subject?: string) => (subject ? `${subject} · ${PRODUCT}` : PRODUCT),
  menu: 'Menu',
  close: 'Close',
  back: 'Back',
  preferences: 'Preferences',
  takeOver: 'No host? Take over',
  promoted: 'You are a host now. See the Menu.',
  partFailed: 'That did not arrive.',
  loading: 'One moment…',
  loadFailed: 'This page did not arrive',
  loadAdvice: 'The connection may be weak. Your game is safe.',
  tryAgain: 'Try again',
  noPage: 'Nothing lives here',
  noPageAdvice: 'The link may have been cut short. If you have a room code, type it in.',
  goHome: 'Go to the home page',
};
