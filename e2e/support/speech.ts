import type { Page } from '@playwright/test';

/** Headless Chromium has no voice. This one is strict as an iPhone's: it ignores all until asked within a tap. */
function installSpeech({ voices, holds }) {
  const queue = [];
  let isUnlocked = false;
  const begin = () => {
    const [line] = queue;
    if (!line) return;
    line.onstart?.();
    if (!holds || !line.text) setTimeout(() => queue[0] === line && finish());
  };
  const finish = () => {
    const line = queue.shift();
    if (line.text) speech.heard.push(line.text);
    begin();
    line.onend?.();
  };
  const speech = {
    voices,
    /** The lines that were said to their end. */
    heard: [],
    /** The language of the voice for each line that was given to it. */
    spokenIn: [],
    finish,
    getVoices: () => speech.voices,
    get speaking() {
      return queue.length > 0;
    },
    speak(line) {
      isUnlocked ||= ['click', 'keydown', 'change'].includes(window.event?.type);
      speech.spokenIn.push(line.voice?.lang);
      if (isUnlocked && queue.push(line) === 1) begin();
    },
    cancel() {
      for (const line of queue.splice(0)) setTimeout(() => line.onerror?.());
    },
  };
  Object.defineProperty(window, 'speechSynthesis', { value: speech });
  window.SpeechSynthesisUtterance = class {
    constructor(text) {
      this.text = text;
    }
  };
}

export const voice = (lang: string, localService = true) => ({ lang, localService });

/** With `holds`, a line goes on until the test calls `speechSynthesis.finish()`. */
export const giveSpeech = (page: Page, voices = [voice('en-GB')], holds = false) =>
  page.addInitScript(installSpeech, { voices, holds });

export const heardBy = (page: Page) => page.evaluate(() => speechSynthesis.heard.join(' '));
