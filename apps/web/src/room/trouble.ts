import { h } from 'preact';
import { room as words } from '../i18n/compiled/room.ts';
import type { Phrase } from '../i18n/icu.ts';
import { wordRefusal } from '../i18n/refusal.ts';
import { isOnDevice } from '../navigation/paths.ts';
import { storageTrouble } from '../transport/device/trouble.ts';
import { ReloadButton } from '../ui/ReloadButton.tsx';
import { useRoom } from './session.ts';

/** Why a room on this device cannot be kept, if that is so, with a button where reloading helps. */
export function storageWords(code: string): Phrase {
  const trouble = isOnDevice(code) && storageTrouble.value;
  if (!trouble) return null;
  if (trouble === 'full' || trouble === 'blocked') return words.storage[trouble];
  return [words.storage[trouble], ' ', h(ReloadButton, { class: 'button small' })];
}

/** What is wrong with the link or with the last command, if anything. */
export function useTrouble(): Phrase {
  const { code, view, notice } = useRoom();
  const refusal = notice ?? view.refusal;
  if (view.status === 'offline') return storageWords(code) ?? words.offline;
  return (
    refusal && ((refusal.code === 'unavailable' && storageWords(code)) || wordRefusal(refusal))
  );
}
