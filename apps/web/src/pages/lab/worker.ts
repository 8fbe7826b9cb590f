import type { Face } from '@beetle/engine';
import { type Experiment, experimentOf, type Order, type Report } from './job.ts';

/** Findings are sent this often, which a cheap phone can draw. */
const FRAME_MS = 60;
const PACED_FRAMES = 34;
/** Reading the clock costs more than a throw does. */
const TRIALS_PER_GLANCE = 100;

/** One seed's trials. Each order carries on where the last left off. */
class Series {
  #experiment: Experiment | undefined;
  #made = 0;
  #wanted = 0;
  #perFrame = 0;
  #last: Face[] = [];
  #isWorking = false;

  hear(order: Order): void {
    if (order === 'stop') {
      const stopped = this.#made < this.#wanted;
      this.#wanted = this.#made;
      if (this.#experiment && stopped) this.#report(this.#experiment, stopped);
      return;
    }
    this.#experiment ??= experimentOf(order);
    this.#wanted += order.trials;
    this.#perFrame = Math.ceil((this.#wanted - this.#made) / (order.paced ? PACED_FRAMES : 1));
    if (!this.#isWorking) this.#frame(this.#experiment);
  }

  /** Orders are heard between frames. */
  #frame(experiment: Experiment): void {
    const until = performance.now() + FRAME_MS;
    if (this.#made < this.#wanted) {
      this.#stretch(experiment, Math.min(this.#wanted, this.#made + this.#perFrame), until);
      this.#report(experiment, false);
    }
    this.#isWorking = this.#made < this.#wanted;
    if (this.#isWorking) setTimeout(() => this.#frame(experiment), until - performance.now());
  }

  /** Makes trials until there are `most` or the time is up, and watches the last. */
  #stretch(experiment: Experiment, most: number, until: number): void {
    while (++this.#made < most) {
      if (this.#made % TRIALS_PER_GLANCE === 0 && performance.now() >= until) break;
      experiment.trial();
    }
    this.#last = experiment.watch();
  }

  #report(experiment: Experiment, stopped: boolean): void {
    const findings = experiment.findings();
    postMessage({ findings, wanted: this.#wanted, stopped, last: this.#last } satisfies Report);
  }
}

const series = new Series();
addEventListener('message', ({ data }: MessageEvent<Order>) => series.hear(data));
