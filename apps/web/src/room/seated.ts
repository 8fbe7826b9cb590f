import type { View } from '@beetle/client';
import { playsBeetle } from '@beetle/engine';
import { signal } from '@preact/signals';
import { useLayoutEffect } from 'preact/hooks';
import { storage } from '../platform/storage.ts';

/** The room whose own page this tab showed last. */
export const lastRoom = signal<string | null>(null);

export const seatedKey = (code: string): string => `seated:${code}`;

/** Notes the latest game that this device has been shown, then its seats, for its other pages. */
export function useSeatedNote(code: string, { state, you }: View, watching: boolean): void {
  const note = state && playsBeetle(state) && [state.game?.number ?? 0, ...you.seats].join();
  useLayoutEffect(() => {
    if (watching || !state) return;
    lastRoom.value = code;
    if (note) storage.set(seatedKey(code), note);
  }, [note]);
}
