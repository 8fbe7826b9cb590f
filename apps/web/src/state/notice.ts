import type { Problem, RefusalCode } from '@beetle/protocol';
import { signal } from '@preact/signals';

const NOTICE_MS = 6000;

/** Someone else, or another tab, got there first. The screen already shows what came of it. */
const LOST_RACES: readonly RefusalCode[] = [
  'stale',
  'already-playing',
  'not-playing',
  'not-your-turn',
];

/** The latest refusal that is worth telling, for a few seconds. */
export class Notice {
  readonly #problem = signal<Problem | null>(null);
  #timer: ReturnType<typeof setTimeout> | undefined;

  get problem(): Problem | null {
    return this.#problem.value;
  }

  post(problem: Problem): void {
    if (LOST_RACES.includes(problem.code)) return;
    clearTimeout(this.#timer);
    this.#problem.value = problem;
    this.#timer = setTimeout(() => {
      this.#problem.value = null;
    }, NOTICE_MS);
  }
}
