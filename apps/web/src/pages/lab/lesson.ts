import { largeSeedFrom } from '@beetle/engine';
import { useEffect, useState } from 'preact/hooks';
import { entry } from '../../platform/history.ts';
import { randomWord } from '../../platform/random.ts';
import { useRun } from './run.ts';
import type { FileStem } from './Save.tsx';
import { read, remember, setupOf, type Typed, trialsInAddress, useSettings } from './settings.ts';

type Guesses = Partial<Record<FileStem, number>>;

/** What a reload brings back. The seed and the number of trials give the figures again. */
interface Kept {
  readonly seed?: number;
  readonly trials?: number;
  readonly guesses?: Guesses;
  readonly revealed?: boolean;
}

export type Lesson = ReturnType<typeof useLesson>;

/** The settings, the guesses, the run, and whether the exact answer has been asked for. */
export function useLesson() {
  const [kept] = useState((): Kept => entry().lesson ?? { trials: trialsInAddress() });
  const [typed, retype] = useSettings();
  const { run, add, stop, clear } = useRun();
  const [guesses, setGuesses] = useState(kept.guesses ?? {});
  const [revealed, reveal] = useState(kept.revealed ?? false);
  const { seed } = read(typed);
  const setup = seed === null ? null : setupOf(typed);

  function addTrials(trials: number, from = seed ?? largeSeedFrom(randomWord())): void {
    if (setup) add({ setup, seed: from, trials });
  }

  function startAgain(): void {
    clear();
    setGuesses({});
    reveal(false);
  }

  function change(changes: Partial<Typed>): void {
    retype(changes);
    // Another seed asks the same question, so the guess stands.
    if ('seed' in changes) clear();
    else startAgain();
  }

  useEffect(() => void (kept.trials && addTrials(kept.trials, kept.seed)), []);
  useEffect(() => {
    const figures = run && { seed: run.job.seed, trials: run.job.trials };
    remember({ lesson: { ...figures, guesses, revealed } satisfies Kept });
  }, [run?.job.seed, run?.job.trials, guesses, revealed]);

  return {
    typed,
    /** Null while a setting is not allowed. */
    setup,
    run,
    guesses,
    revealed,
    change,
    add: (trials: number) => addTrials(trials),
    stop,
    startAgain,
    keepSeed: () => retype({ seed: String(run?.job.seed) }),
    guess: (chart: FileStem, value: number | undefined) =>
      setGuesses((before) => ({ ...before, [chart]: value })),
    reveal,
  };
}
