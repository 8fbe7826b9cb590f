import { type DriveState, isFinal, type OwnAward } from '@beetle/engine';
import { useState } from 'preact/hooks';
import { useTimeout } from '../../platform/timeout.ts';
import { isHostOf } from '../../room/known-rooms.ts';
import { useRoom } from '../../room/session.ts';
import { awardAfter, isShown, ownAwardsOf, slideAfter } from './awards.ts';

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
  const step = [state.results.length, final, state.award, state.ownShown.length].join();
  const since = room.helper(Wait).since(step);
  const hostGoneAt = room.view.presence?.host.takeOverAt ?? Infinity;
  const left = Math.min(since + PATIENCE_MS - performance.now(), hostGoneAt - room.serverNow());
  const [checks, check] = useState(0);
  useTimeout(() => check(checks + 1), left > 0 ? left : null, [since, hostGoneAt, checks]);
  return final && left > 0 && (slideAfter(state)?.award ?? 'all') !== 'all';
}

/** Whether this is a guest's page, and another screen is about to announce something. */
function useMustWait(state: DriveState): boolean {
  const { code, onDevice, onlyWatches, view } = useRoom();
  const isHost = view.you.host || (onlyWatches && (onDevice || isHostOf(code)));
  const otherScreens = (view.presence?.watching ?? 0) - Number(onlyWatches);
  return useIsGiving(state) && !isHost && otherScreens > 0;
}

/** Whether a guest's phone must keep quiet about the places. */
export const useHushed = (state: DriveState): boolean =>
  useMustWait(state) && awardAfter(state) !== 'all';

/** The organiser's awards that this page may tell of. Unlike a place, nobody could work one out. */
export function useOwnAwards(state: DriveState): OwnAward[] {
  const waits = useMustWait(state);
  return ownAwardsOf(state).filter((award) => !waits || isShown(state, award));
}
