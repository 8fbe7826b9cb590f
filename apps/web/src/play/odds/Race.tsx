import type { BaseState } from '@beetle/engine';
import { useMemo } from 'preact/hooks';
import { lookClass } from '../../art/look.ts';
import { odds as words } from '../../i18n/compiled/odds.ts';
import { directionOf, nameOf } from '../../room/Name.tsx';
import type { TableProps } from '../props.ts';
import type { Badges } from '../wall/Wall.tsx';
import { type Chances, chancesUnder, labelsOf } from './chances.ts';
import * as css from './Race.module.css';

/** A narrower stretch of the bar has no room for a name. */
const NAMED_SHARE = 0.14;

/** Each seat's chance, to pin on its card. It is read with the card, and never announced. */
export const badgesOf = (chances: Chances): Badges =>
  new Map(
    [...labelsOf(chances)].map(([seat, label]) => [
      seat,
      <strong key={seat} class={css.chance} role="img" aria-label={words.chanceOf({ label })}>
        {label}
      </strong>,
    ]),
  );

interface RaceBarProps {
  readonly state: BaseState;
  readonly chances: Chances;
}

/** One bar, shared out by chance. The cards say the same in words. */
export const RaceBar = ({ state, chances }: RaceBarProps) => (
  <div class={css.race} aria-hidden="true">
    <span class={css.title}>{words.chance}</span>
    <span class={css.bar}>
      {[...chances].map(([seat, chance]) => (
        <span
          key={seat}
          class={lookClass(seat)}
          style={{ '--chance': chance.toFixed(4) }}
          dir={directionOf(nameOf(state, seat))}
          data-name={chance >= NAMED_SHARE ? nameOf(state, seat) : undefined}
        />
      ))}
    </span>
  </div>
);

/** The race bar of a game under way, and a badge for each card. */
export function useLiveOdds({ state, game }: TableProps, wanted: boolean) {
  // A drive's tables race in real time, so it has no exact odds.
  const shown = wanted && state.kind !== 'drive';
  const chancesAt = useMemo(() => (shown ? chancesUnder(game) : null), [shown, game.number]);
  const chances = useMemo(() => chancesAt?.(game), [chancesAt, game]);
  if (!chances) return {};
  return { badges: badgesOf(chances), bar: <RaceBar state={state} chances={chances} /> };
}
