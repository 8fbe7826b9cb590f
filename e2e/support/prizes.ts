import { must } from '@beetle/client/testing';
import type { Page } from '@playwright/test';
import { LONGEST_NAME } from './layout.ts';
import { paperDrive } from './paper-drive.ts';

export const NAMES = [
  'Ann',
  'Małgorzata Brzęczyszczak',
  'Bartholomew Fotheringay',
  'Priyanka Okonkwo-Hughes',
  'Priyanka Okonkwo-Harris',
  LONGEST_NAME,
  'Gwenllian ap Llywelyn',
  'عبد الرحمن بن عبد العزيز',
  'Alexandra Featherstone',
];

export const headed = (page: Page, name: string) =>
  page.getByRole('heading', { name, exact: true });
export const podium = (page: Page) => page.getByRole('list', { name: 'The top places' });

/** Ann has 28 points. Seat 2 has 18 and a win, seat 3 has 18 and none, and six share last place. */
export async function finished(party) {
  const room = await paperDrive(party, NAMES, { games: 3 });
  await room.play(1, (seat) => ({ 2: 2, 3: 6 })[seat] ?? 1);
  await room.play(2, (seat) => ({ 1: 0, 3: 6 })[seat] ?? 1);
  await room.play(1, (seat) => ({ 2: 2, 3: 6 })[seat] ?? 1);
  return room;
}

export async function phoneOf(room, seat: number, page?: Page) {
  const guest = await room.arrive();
  await must(guest, { type: 'take-name', seat });
  return guest.open(page);
}

export async function watch(page: Page, { url }, path = 'watch') {
  await page.goto(`${url}/${path}`);
  return page;
}
