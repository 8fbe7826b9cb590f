import { signal } from '@preact/signals';
import { storage } from './storage.ts';

type Sense = 'sound' | 'vibration';

/** The ways in which this device can call for attention. */
export const SENSES: readonly Sense[] = 'vibrate' in navigator ? ['sound', 'vibration'] : ['sound'];

const KEY = 'silenced';
const BEFORE_MUTE = 'silenced-before-mute';

const read = (key: string) => SENSES.filter((sense) => storage.get(key)?.includes(sense));
const silenced = signal<readonly Sense[]>(read(KEY));

function silence(senses: readonly Sense[]): void {
  silenced.value = senses;
  storage.set(KEY, senses.join());
}

export const isOn = (sense: Sense): boolean =>
  SENSES.includes(sense) && !silenced.value.includes(sense);

export const isMuted = (): boolean => !SENSES.some(isOn);

export function toggleSense(sense: Sense): void {
  silence(SENSES.filter((each) => (each === sense) === isOn(each)));
}

/** Silences everything, or brings back what was on before. */
export function toggleMute(): void {
  const muted = isMuted();
  if (!muted) storage.set(BEFORE_MUTE, silenced.value.join());
  silence(muted ? read(BEFORE_MUTE) : SENSES);
}
