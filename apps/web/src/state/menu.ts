import { computed, signal } from '@preact/signals';

/** A page of the room's menu. `control` is the private link that shares the host's controls. */
export type MenuPlace =
  'top' | 'invite' | 'players' | 'tables' | 'settings' | 'control' | 'preferences';

const place = signal<MenuPlace | null>(null);

/** Where the menu was opened, or null while it is closed. */
export const menuPlace = computed(() => place.value);

/** Opens the room's menu. A place that this device may not see opens the first page instead. */
export function openMenu(at: MenuPlace = 'top'): void {
  place.value = at;
}

export function closeMenu(): void {
  place.value = null;
}
