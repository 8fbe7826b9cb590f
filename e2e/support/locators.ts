import type { Locator, Page } from '@playwright/test';
import { said } from './language.ts';

// As loose as an outside program's locators, so that a second match fails here first.
export const button = (page: Page, name: string) =>
  page.getByRole('button', { name: said(page, name) });
export const nameBox = (page: Page) => page.getByRole('textbox', { name: said(page, 'Your name') });
export const rollButton = (page: Page) => button(page, 'Roll');
export const offlineBanner = (page: Page) => page.getByText('Reconnecting');
export const recentRolls = (page: Page) =>
  page.getByRole('list', { name: 'Recent rolls' }).getByRole('img');
export const heading = (page: Page) => page.getByRole('heading', { level: 1 });
export const card = (page: Page, name: string) =>
  page.getByRole('list', { name: 'Beetles' }).getByRole('listitem').filter({ hasText: name });
export const announced = (page: Page) => page.getByRole('log').getByRole('paragraph');
export const dialog = (page: Page) => page.getByRole('dialog');
export const menuButton = (page: Page) =>
  page.getByRole('button', { name: said(page, 'Menu'), exact: true });
export const chances = (page: Page) =>
  page.getByRole('img', { name: said(page, 'chance of winning') });
export const qrCode = (within: Page | Locator) => within.getByRole('img', { name: 'QR code' });
