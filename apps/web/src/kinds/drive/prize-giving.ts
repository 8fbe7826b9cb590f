import { type DriveState, isFinal } from '@beetle/engine';
import { useState } from 'preact/hooks';
import { useTimeout } from '../../platform/timeout.ts';
import { useRoom } from '../../room/session.ts';
import { awardAfter } from './awards.ts';

/** Long enough for a speech. After this long with no award, nobody is taken to be giving them. */
const PATIENCE_MS = 3 * 60_000;

/** How long this page has seen the prize-giving stand at one step. Its screens and menu share it. */
class Wait {
  #step = '';
  #since = 0;

  since(step: string): number {
    if (step !== this.#step) [this.#step, this.#since] = [step, performance.now()];
    return this.#since;
  }
}

/** Whether awards are still to come, from a host who is here and has not let the prize-giving lapse. */
export function useIsGiving(state: DriveState): boolean {
  const room = useRoom();
  const final = isFinal(state);
  const since = room.helper(Wait).since([state.results.length, final, state.award].join());
  const hostGoneAt = room.view.presence?.host.takeOverAt ?? Infinity;
  const left = Math.min(since + PATIENCE_MS - performance.now(), hostGoneAt - room.serverNow());
  const [checks, check] = useState(0);
  useTimeout(() => check(checks + 1), left > 0 ? left : null, [since, hostGoneAt, checks]);
  return final && left > 0 && (awardAfter(state, state.award) ?? 'all') !== 'all';
}

/** Whether a guest's phone must keep quiet about what the big screen is about to announce. */
export function useHushed(state: DriveState): boolean {
  const { you, presence } = useRoom().view;
  return useIsGiving(state) && !you.host && !!presence?.watching;
}
