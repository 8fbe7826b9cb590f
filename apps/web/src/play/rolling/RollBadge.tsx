import { type Game, type Player, rulesOf, type Table } from '@beetle/engine';
import { Die } from '../../art/Die.tsx';
import { PartIcon } from '../../art/PartIcon.tsx';
import { classes, type Placed } from '../../platform/classes.ts';
import { keyOfRoll } from '../table.ts';
import type { Badges } from '../wall/Wall.tsx';
import * as css from './RollBadge.module.css';

interface RollBadgeProps extends Placed {
  readonly game: Game & Table;
  readonly roll: Table['recent'][number] | undefined;
}

/** A roll for someone who cannot read: the die, and its part, which is crossed out if it was no use. */
export const RollBadge = ({ game, roll, class: placed }: RollBadgeProps) => (
  <span class={classes(css.thrown, placed)} aria-hidden="true">
    <Die face={roll?.face ?? null} tumble={roll ? keyOfRoll(roll) : ''} />
    {roll && (
      <span key={keyOfRoll(roll)} class={roll.part ? css.gain : css.miss}>
        <PartIcon rules={rulesOf(game)} part={rulesOf(game)[roll.face].part} />
      </span>
    )}
  </span>
);

/** By seat, the roll to show beside its beetle: the last, or where all roll at once, each of this round's. */
export function throwsAt(game: Game & Table): Badges {
  const latestOf = ({ seat }: Player) => game.recent.find((roll) => roll.seat === seat) ?? [];
  const rolls = game.waiting ? game.players.flatMap(latestOf) : game.recent.slice(0, 1);
  return new Map(
    rolls.map((roll) => [
      roll.seat,
      <RollBadge key="thrown" class={css.beside} game={game} roll={roll} />,
    ]),
  );
}
