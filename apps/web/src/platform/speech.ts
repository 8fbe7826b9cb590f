import { locale } from '../i18n/icu.ts';

export const canSpeak = (): boolean => 'speechSynthesis' in window;

/** Says something with a voice that is on the device, if it has one. Whatever was being said is dropped. */
export function speak(text: string): void {
  if (!canSpeak()) return;
  const { baseName, language } = new Intl.Locale(locale());
  const voices = speechSynthesis
    .getVoices()
    .filter(({ localService, lang }) => localService && lang.startsWith(language));
  const voice = voices.find(({ lang }) => lang === baseName) ?? voices[0];
  speechSynthesis.cancel();
  speechSynthesis.speak(
    Object.assign(new SpeechSynthesisUtterance(text), { lang: baseName }, voice && { voice }),
  );
}
