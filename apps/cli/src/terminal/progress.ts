import { isScreen } from './output.ts';

const WIDTH = 30;
const CLEAR_LINE = '\r\u001b[K';

/** A progress bar on stderr, if that is a screen and the bar is wanted. */
export class Progress {
  readonly #total: number;
  readonly #shown: boolean;
  #percent = -1;

  constructor(total: number, wanted: boolean) {
    this.#total = total;
    this.#shown = wanted && isScreen(process.stderr);
  }

  update(done: number): void {
    const percent = Math.floor((100 * done) / this.#total);
    if (!this.#shown || percent === this.#percent) return;
    this.#percent = percent;
    const bar = '█'.repeat(Math.round((WIDTH * percent) / 100)).padEnd(WIDTH, '░');
    process.stderr.write(`\r${bar} ${percent}%`);
  }

  clear(): void {
    if (this.#shown) process.stderr.write(CLEAR_LINE);
  }
}
