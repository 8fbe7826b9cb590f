import { signal } from '@preact/signals';
import { storage } from './storage.ts';

/** Something that this device has on or off, and remembers. */
function remembered(key: string, usual: boolean) {
  const on = signal((storage.get(key) ?? String(usual)) === 'true');
  return {
    isOn: (): boolean => on.value,
    toggle(): void {
      on.value = !on.value;
      storage.set(key, String(on.value));
    },
  };
}

export const switches = {
  odds: remembered('odds', false),
  aloud: remembered('aloud', false),
  outlines: remembered('outlines', true),
  reactions: remembered('reactions', true),
};
