import { untracked } from '@preact/signals';
import { isOn } from './mute.ts';
import type { Cue } from './sounds.ts';
import { play } from './sounds.ts';

/** Milliseconds on, off, on… */
const BUZZES: Readonly<Record<Cue, readonly number[]>> = {
  roll: [15],
  throw: [15, 40, 15],
  gain: [35],
  turn: [90, 70, 90],
  shout: [120, 40, 300],
  win: [70, 50, 70, 50, 260],
};

/** "change" is here because the switch that turns sound on acts only after its click. */
const GESTURES = ['pointerup', 'keydown', 'click', 'change'];

/** Sound and vibration, which browsers allow only once the page has been touched. */
class Cues {
  #touched = false;
  #audio: AudioContext | undefined;

  /** Runs on every gesture, since a phone call or a locked screen suspends audio again. */
  async unlock(): Promise<void> {
    this.#touched = true;
    if (!isOn('sound')) return;
    this.#audio ??= new AudioContext();
    await this.#audio.resume();
  }

  async sound(kind: Cue): Promise<void> {
    if (!isOn('sound') || !this.#audio) return;

    // Sounds given to suspended audio would all play together when it woke.
    if (this.#audio.state === 'running') play(this.#audio, kind);
  }

  async buzz(kind: Cue): Promise<void> {
    if (this.#touched && isOn('vibration')) navigator.vibrate([...BUZZES[kind]]);
  }
}

const cues = new Cues();

/** The game is whole without its cues, so a device that cannot give one says nothing. */
const optional = (effect: Promise<void>): void => void effect.catch(() => undefined);

/** Call once, as the page starts. */
export function unlockCuesOnGesture(): void {
  for (const type of GESTURES) addEventListener(type, () => optional(cues.unlock()));
}

/** Marks a moment with a sound and a vibration, as far as the device and its owner allow. */
export function cue(kind: Cue): void {
  // Untracked, or an effect that cues would cue again whenever mute was switched.
  untracked(() => [cues.sound(kind), cues.buzz(kind)].forEach(optional));
}
