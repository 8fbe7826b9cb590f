import { useRef, useState } from 'preact/hooks';
import { common } from '../../i18n/compiled/common.ts';
import { lab as words } from '../../i18n/compiled/lab.ts';
import { HOME_PATH, LAB_PATH } from '../../navigation/paths.ts';
import { ICON } from '../../platform/base.ts';
import { classes } from '../../platform/classes.ts';
import { useTitle } from '../../platform/title.ts';
import { useShareLink } from '../../room/inviting/network.ts';
import { RecallToLastRoom } from '../../room/Recall.tsx';
import { Link } from '../../ui/Link.tsx';
import { Dock } from './Dock.tsx';
import { Experiments } from './Experiments.tsx';
import { Form } from './Form.tsx';
import { Games } from './Games.tsx';
import * as css from './Lab.module.css';
import { type Lesson, useLesson } from './lesson.ts';
import { Share } from './Share.tsx';
import { Sums } from './Sums.tsx';
import { read } from './settings.ts';
import { described } from './wording.ts';

const MILLION = 1_000_000;

/** Experiments with chance, for a lesson. It needs no room. */
export function Lab() {
  const lesson = useLesson();
  const { typed, run, change } = lesson;
  const { experiment, seed } = read(typed);
  const page = useRef<HTMLElement>(null);
  const results = useRef<HTMLDivElement>(null);
  const address = useShareLink(LAB_PATH);
  const [sharing, setSharing] = useState(false);
  useTitle(words.title);

  function ifAllowed(action: () => void): void {
    if (lesson.setup) action();
    else page.current?.querySelector<HTMLElement>('[aria-invalid="true"]')?.focus();
  }

  function add(trials: number): void {
    ifAllowed(() => lesson.add(trials));
    // On a phone the settings are below the charts, which may be out of sight.
    const charts = results.current?.querySelectorAll('figure');
    const bottom = charts?.[charts.length - 1]?.getBoundingClientRect().bottom ?? 0;
    if (lesson.setup && bottom < innerHeight / 3) scrollTo(0, 0);
  }

  function startAgain(): void {
    lesson.startAgain();
    scrollTo(0, 0);
  }

  /** For a button that is about to go: the keyboard carries on from the results. */
  const thenResults = (action: () => void) => () => {
    action();
    results.current?.focus({ preventScroll: true });
  };

  return (
    <main ref={page} class={css.lab}>
      <div class={css.page}>
        <header>
          <h1>{words.title}</h1>
          <Link to={HOME_PATH}>
            <img src={ICON} alt={common.goHome} />
          </Link>
        </header>
        <Experiments typed={typed} onChange={change} />
        <div ref={results} class={css.results} tabIndex={-1}>
          <Charts lesson={lesson} />
          <p role="status" class="hint">
            {captionOf(lesson)}
          </p>
        </div>
        <div class={css.side}>
          <div class={classes('card', css.form)}>
            <Form typed={typed} onChange={change}>
              {run && seed === undefined && (
                <button type="button" class="button small" onClick={thenResults(lesson.keepSeed)}>
                  {words.keepSeed}
                </button>
              )}
            </Form>
          </div>
          {address && (
            <button type="button" class="button" onClick={() => ifAllowed(() => setSharing(true))}>
              {words.class.share}
            </button>
          )}
          <button type="button" class="button" onClick={thenResults(startAgain)}>
            {words.startAgain}
          </button>
          <button type="button" class="button quiet" onClick={() => add(MILLION)}>
            +{words.trials[experiment]({ count: MILLION })}
          </button>
        </div>
      </div>
      <Dock lesson={lesson} onAdd={add} onStop={thenResults(lesson.stop)} />
      {sharing && address && (
        <Share lesson={lesson} page={address} onClose={() => setSharing(false)} />
      )}
      <RecallToLastRoom />
    </main>
  );
}

/** While a setting is half typed the charts stay, so that its box does not move. */
function Charts({ lesson }: { readonly lesson: Lesson }) {
  const shown = useRef(lesson.setup);
  shown.current = lesson.setup ?? shown.current;
  const setup = shown.current;
  if (!setup) return null;
  if (setup.experiment === 'games') return <Games setup={setup} lesson={lesson} />;
  return <Sums dice={setup.dice} lesson={lesson} />;
}

/** What is being run. A screen reader hears only its start and its end. */
function captionOf({ setup, run }: Lesson): string {
  if (!setup) return words.mend;
  if (!run || run.phase === 'failed') return '';
  return words.phases[run.phase]({ run: described(run.job, run.job.trials) });
}
