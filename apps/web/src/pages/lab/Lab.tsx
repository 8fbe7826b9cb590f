import { largeSeedFrom } from '@beetle/engine';
import { useEffect, useRef, useState } from 'preact/hooks';
import { common } from '../../i18n/compiled/common.ts';
import { lab as words } from '../../i18n/compiled/lab.ts';
import { HOME_PATH, LAB_PATH } from '../../navigation/paths.ts';
import { ICON } from '../../platform/base.ts';
import { classes } from '../../platform/classes.ts';
import { useCopy } from '../../platform/clipboard.ts';
import { randomWord } from '../../platform/random.ts';
import { useTitle } from '../../platform/title.ts';
import { useShareLink } from '../../room/inviting/network.ts';
import { RecallToLastRoom } from '../../room/Recall.tsx';
import { CopyButton } from '../../ui/CopyButton.tsx';
import { Link } from '../../ui/Link.tsx';
import { Form } from './Form.tsx';
import { Games } from './Games.tsx';
import * as css from './Lab.module.css';
import { OneGame } from './OneGame.tsx';
import { type Run, useRun } from './run.ts';
import { Status } from './Status.tsx';
import { OneThrow, Sums } from './Sums.tsx';
import { addressWith, read, type Setup, setupOf, type Typed, useSettings } from './settings.ts';

const TRIALS = [1, 100, 10_000, 1_000_000];

/** Experiments with chance, for a lesson. It needs no room. */
export function Lab() {
  const [typed, retype] = useSettings();
  const { run, start, stop, clear } = useRun();
  const page = useRef<HTMLElement>(null);
  const results = useRef<HTMLDivElement>(null);
  const setup = setupOf(typed);
  const { experiment, seed } = read(typed);
  const address = useShareLink(LAB_PATH);
  const link =
    address &&
    addressWith(run ? { ...typed, seed: String(run.job.seed) } : typed, address, run?.job.trials);
  const { shown, copied, copy } = useCopy();
  const [revealed, reveal] = useState(false);
  // A link to a run runs it again.
  useEffect(() => {
    const trials = Number(new URLSearchParams(location.search).get('trials'));
    if (TRIALS.includes(trials)) begin(trials);
  }, []);
  useTitle(words.title);

  function change(changes: Partial<Typed>): void {
    clear();
    reveal(false);
    retype(changes);
  }

  function begin(trials: number): void {
    if (!setup || seed === null) {
      page.current?.querySelector<HTMLElement>('[aria-invalid="true"]')?.focus();
      return;
    }
    start({ setup, seed: seed ?? largeSeedFrom(randomWord()), trials });
    // On a phone the results are below the form, out of sight.
    results.current?.scrollIntoView({ block: 'nearest' });
  }

  /** For a button that is about to go: the keyboard carries on from the results. */
  const thenResults = (action: () => void) => () => {
    action();
    results.current?.focus({ preventScroll: true });
  };
  const keepSeed = thenResults(() => retype({ seed: String(run?.job.seed) }));

  return (
    <main ref={page} class={css.lab}>
      <div class={css.side}>
        <header>
          <h1>{words.title}</h1>
          <Link to={HOME_PATH}>
            <img src={ICON} alt={common.goHome} />
          </Link>
        </header>
        <div class={classes('card', css.form)}>
          <Form typed={typed} onChange={change} />
          <div class={css.starts}>
            {TRIALS.map((trials) => (
              <button
                key={trials}
                type="button"
                class="button primary"
                onClick={() => begin(trials)}
              >
                {words.trials[experiment]({ count: trials })}
              </button>
            ))}
          </div>
          {link && <p class="hint">{words.hint}</p>}
          <p class="room-link" translate={false} ref={shown}>
            {link}
          </p>
          {link && <CopyButton class="button small" copied={copied} onClick={copy} />}
        </div>
      </div>
      <div ref={results} class={css.results} tabIndex={-1}>
        <Status
          setup={setup}
          run={run}
          onStop={thenResults(stop)}
          onKeepSeed={seed === undefined ? keepSeed : undefined}
        />
        {setup && (run || revealed) && <Results setup={setup} run={run} />}
        {setup && !run && !revealed && (
          <button type="button" class="button quiet" onClick={thenResults(() => reveal(true))}>
            {words.reveal}
          </button>
        )}
      </div>
      <RecallToLastRoom />
    </main>
  );
}

function Results({ setup, run }: { readonly setup: Setup; readonly run: Run | null }) {
  const once = run?.job.trials === 1;
  if (setup.experiment === 'games') {
    return once ? <OneGame setup={setup} run={run} /> : <Games setup={setup} run={run} />;
  }
  const { dice } = setup;
  return once ? <OneThrow dice={dice} seed={run.job.seed} /> : <Sums dice={dice} run={run} />;
}
