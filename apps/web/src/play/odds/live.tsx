import { useState } from 'preact/hooks';
import { lazyPart } from '../../ui/lazy.tsx';
import type { TableProps } from '../props.ts';
import type { Badges } from '../wall/Wall.tsx';

const LiveRace = lazyPart(async () => (await import('./Race.tsx')).LiveRace);

/** The race bar, which downloads the odds when first drawn, and then a badge for each card. */
export function useLiveOdds({ state, game }: TableProps, wanted: boolean) {
  const [badges, setBadges] = useState<Badges>();
  // A drive's tables race in real time, so it has no exact odds.
  if (!wanted || state.kind === 'drive') return {};
  return { badges, bar: <LiveRace state={state} game={game} onBadges={setBadges} /> };
}
