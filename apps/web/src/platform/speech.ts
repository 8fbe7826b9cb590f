import { signal } from '@preact/signals';
import { locale } from '../i18n/icu.ts';
import { isMuted } from './sound/mute.ts';
import { switches } from './switches.ts';

/** No line takes this long. A phone that has been locked may never say that one has ended. */
const LONGEST_MS = 10_000;

const GESTURES = ['touchend', 'click', 'keydown'];

export const canSpeak = (): boolean => 'speechSynthesis' in window;

export const isReadingAloud = (): boolean => canSpeak() && switches.aloud.isOn() && !isMuted();

/** A browser may list its voices some time after it is first asked. */
const voiceChanges = signal(0);

/** Those for the page's language, the nearest first. Android writes `en_GB`. */
function voices(): SpeechSynthesisVoice[] {
  const { baseName, language } = new Intl.Locale(locale());
  const tagOf = ({ lang }: SpeechSynthesisVoice) => lang.replace('_', '-');
  return speechSynthesis
    .getVoices()
    .filter((voice) => tagOf(voice).split('-')[0] === language)
    .sort((one, other) => Number(tagOf(other) === baseName) - Number(tagOf(one) === baseName));
}

/** Any other voice would send the players' names to whoever runs it. */
const localVoice = () => voices().find(({ localService }) => localService);

/** Why nothing can be read aloud, if that is so. A component that asks is redrawn when voices arrive. */
export function whySilent(): 'noVoice' | 'networkVoice' | null {
  voiceChanges.value;
  if (localVoice()) return null;
  return voices().length > 0 ? 'networkVoice' : 'noVoice';
}

interface Line {
  readonly text: string;
  /** It tells of this device's own roll. */
  readonly isOwn?: boolean;
}

/** Says whole lines, and keeps up with the game by skipping any that a later one has overtaken. */
class Speaker {
  /** The utterance is held because Chrome sends no events for one that it has collected. */
  #saying: { line: Line; since: number; utterance: SpeechSynthesisUtterance } | undefined;
  #waiting: Line[] = [];
  #hasBeenHeard = false;

  /** Only an own roll interrupts, and nothing interrupts that. */
  say(line: Line): void {
    this.#waiting = [...this.#waiting.filter(({ isOwn }) => isOwn && !line.isOwn), line];
    if (!this.#isBusy() || (line.isOwn && !this.#saying?.line.isOwn)) this.#sayNext();
  }

  /** An iPhone speaks only once it has been asked to within a tap, on each page load. */
  unlock(): void {
    if (!this.#hasBeenHeard && isReadingAloud() && !this.#isBusy()) this.say({ text: '' });
  }

  #isBusy(): boolean {
    const saying = this.#saying;
    if (!saying?.line.text || performance.now() - saying.since > LONGEST_MS) return false;
    return speechSynthesis.speaking || speechSynthesis.pending;
  }

  #sayNext(): void {
    const [line, voice] = [this.#waiting.shift(), localVoice()];
    this.#saying = undefined;
    if (!line || !voice) return;
    const utterance = new SpeechSynthesisUtterance(line.text);
    const onstart = () => {
      this.#hasBeenHeard = true;
    };
    const onend = () => {
      if (!isReadingAloud()) this.#waiting = [];
      if (this.#saying?.utterance === utterance) this.#sayNext();
    };
    Object.assign(utterance, { voice, lang: voice.lang, onstart, onend, onerror: onend });
    this.#saying = { line, utterance, since: performance.now() };
    speechSynthesis.cancel();
    speechSynthesis.speak(utterance);
  }
}

export const speaker = new Speaker();

/** Call once, as the page starts. */
export function prepareSpeech(): void {
  if (!canSpeak()) return;
  speechSynthesis.onvoiceschanged = () => voiceChanges.value++;
  if (switches.aloud.isOn()) speechSynthesis.getVoices();
  for (const type of GESTURES) addEventListener(type, () => speaker.unlock(), true);
}
