import { computed, signal } from '@preact/signals';
import { amendEntry, entry } from '../platform/history.ts';

/** A page of the room's menu. `control` is the private link that shares the host's controls. */
export type MenuPlace =
  | 'top'
  | 'invite'
  | 'players'
  | 'tables'
  | 'teams'
  | 'awards'
  | 'settings'
  | 'control'
  | 'helpers'
  | 'preferences';

const place = signal(takeReopened());

/** A page that reloads itself to fetch the menu opens it again, that once. */
function takeReopened(): MenuPlace | null {
  const { menu = null } = entry();
  if (menu) amendEntry({ menu: null });
  return menu as MenuPlace | null;
}

/** Where the menu was opened, or null while it is closed. */
export const menuPlace = computed(() => place.value);

/** Opens the room's menu. A place that this device may not see opens the first page instead. */
export function openMenu(at: MenuPlace = 'top'): void {
  place.value = at;
}

export function closeMenu(): void {
  place.value = null;
}
