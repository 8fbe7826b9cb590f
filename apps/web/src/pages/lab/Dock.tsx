import { type Face, sumOf } from '@beetle/engine';
import { Die } from '../../art/Die.tsx';
import { beetle } from '../../i18n/compiled/beetle.ts';
import { lab as words } from '../../i18n/compiled/lab.ts';
import { number as grouped } from '../../i18n/icu.ts';
import { classes } from '../../platform/classes.ts';
import { ErrorLine } from '../../ui/Message.tsx';
import * as css from './Dock.module.css';
import type { Lesson } from './lesson.ts';
import { read } from './settings.ts';

const STEPS = [1, 10, 100, 10_000];

interface DockProps {
  readonly lesson: Lesson;
  onAdd(trials: number): void;
  onStop(): void;
}

/** The count so far and the buttons that add to it. They never move, so that a finger can keep tapping. */
export function Dock({ lesson, onAdd, onStop }: DockProps) {
  const { run, revealed } = lesson;
  const { experiment } = read(lesson.typed);
  const counted = words.trials[experiment];
  const count = run?.findings.trials ?? 0;
  return (
    <div class={classes('dock', css.bench)}>
      {run?.phase === 'failed' && <ErrorLine>{words.phases.failed}</ErrorLine>}
      <div class={css.tally}>
        <b>{counted({ count })}</b>
        {run?.phase === 'running' ? (
          <div class={css.latest}>
            <progress aria-label={words.progress} max={run.job.trials} value={count} />
            <button type="button" class="button small danger" onClick={onStop}>
              {words.stop}
            </button>
          </div>
        ) : (
          run && count > 0 && experiment === 'sums' && <LastThrow key={count} faces={run.last} />
        )}
      </div>
      <button
        type="button"
        class={classes('button small', css.reveal)}
        onClick={() => lesson.reveal(!revealed)}
      >
        {revealed ? words.hide : words.reveal}
      </button>
      <div class={css.steps}>
        {STEPS.map((step) => (
          <button
            key={step}
            type="button"
            class="button primary"
            aria-label={`+${counted({ count: step })}`}
            onClick={() => onAdd(step)}
          >
            <bdi dir="ltr">+{grouped(step)}</bdi>
          </button>
        ))}
      </div>
    </div>
  );
}

const LastThrow = ({ faces }: { readonly faces: readonly Face[] }) => (
  <figure class={css.latest} dir="ltr" aria-label={words.lastThrow}>
    {faces.map((face, index) => (
      <Die class={css.die} key={index} face={face} label={beetle.die({ face })} />
    ))}
    {faces.length > 1 && <b>= {sumOf(faces)}</b>}
  </figure>
);
