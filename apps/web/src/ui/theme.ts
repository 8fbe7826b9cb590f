import { signal } from '@preact/signals';
import { storage } from '../platform/storage.ts';

export const THEMES = ['auto', 'light', 'dark'] as const;
type Theme = (typeof THEMES)[number];

/** public/boot.js reads this too, so that the first paint is already right. */
const KEY = 'theme';
const chosen = signal<Theme>(THEMES.find((each) => each === storage.get(KEY)) ?? 'auto');

export const currentTheme = (): Theme => chosen.value;

/** Colours the page, and the browser's bars around it. */
export function applyTheme(): void {
  const theme = chosen.value;
  document.documentElement.dataset.theme = theme;
  for (const meta of document.querySelectorAll<HTMLMetaElement>('meta[data-scheme]')) {
    const { scheme } = meta.dataset;
    const forced = scheme === theme ? 'all' : 'not all';
    meta.setAttribute('media', theme === 'auto' ? `(prefers-color-scheme: ${scheme})` : forced);
  }
}

export function chooseTheme(theme: Theme): void {
  chosen.value = theme;
  storage.set(KEY, theme);
  applyTheme();
}
