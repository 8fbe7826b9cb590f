import { useEffect, useRef, useState } from 'preact/hooks';
import { type Job, NO_FINDINGS, type Order, type Report } from './job.ts';
import LabWorker from './worker.ts?worker';

/** A job and its findings travel together, so one is never shown with another's. */
export interface Run extends Pick<Report, 'findings' | 'last'> {
  /** Its trials are all that have been asked for. */
  readonly job: Job;
  readonly phase: 'running' | 'done' | 'stopped' | 'failed';
}

const begun = (job: Job): Run => ({ job, findings: NO_FINDINGS, last: [], phase: 'running' });

/** A worker for one seed's trials, which reports until it is ended. */
function launch(job: Job, report: (run: Run) => void) {
  const worker = new LabWorker();
  worker.onmessage = ({ data: { findings, last, wanted, stopped } }: MessageEvent<Report>) => {
    const phase = findings.trials < wanted ? 'running' : stopped ? 'stopped' : 'done';
    report({ job: { ...job, trials: wanted }, findings, last, phase });
  };
  worker.onerror = () => report({ ...begun(job), phase: 'failed' });
  report(begun(job));
  const tell = (order: Order) => worker.postMessage(order);
  return {
    add: (trials: number, paced: boolean) => tell({ ...job, trials, paced }),
    stop: () => tell('stop'),
    end: () => Object.assign(worker, { onmessage: null, onerror: null }).terminate(),
  };
}

/** One run at a time, which grows until it is cleared or the page is left. */
export function useRun() {
  const [run, setRun] = useState<Run | null>(null);
  const worker = useRef<ReturnType<typeof launch> | undefined>(undefined);
  function end(): void {
    worker.current?.end();
    worker.current = undefined;
  }
  function hear(next: Run): void {
    if (next.phase === 'failed') end();
    setRun(next);
  }
  useEffect(() => end, []);
  return {
    run,
    /** Adds a job's trials. A run that has begun keeps its own seed. */
    add(job: Job): void {
      worker.current ??= launch(job, hear);
      worker.current.add(job.trials, !matchMedia('(prefers-reduced-motion: reduce)').matches);
    },
    stop: () => worker.current?.stop(),
    clear(): void {
      end();
      setRun(null);
    },
  };
}
