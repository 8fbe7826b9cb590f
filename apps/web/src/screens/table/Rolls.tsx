import type { Holdings, Lobby } from '@beetle/engine';
import { Die } from '../../art/Die.tsx';
import { lookClass } from '../../art/look.ts';
import { classes } from '../../components/classes.ts';
import { Name, nameOf } from '../../components/Name.tsx';
import { useRoom } from '../../state/room.ts';
import { isOnlySeat, keyOfRoll, type LastRoll, lastRollOf } from '../../state/table.ts';
import { table } from '../../words/table.ts';
import type { GameProps } from './props.ts';

/** Who rolled what, and what came of it. */
export function tellRoll(lobby: Lobby, you: Holdings, { seat, face, part, miss }: LastRoll) {
  const own = isOnlySeat(you, seat);
  return {
    deed: own ? table.youRolled(face) : table.rolled(<Name lobby={lobby} seat={seat} />, face),
    outcome: part ? table.gained(part) : miss && table.whyMissed(miss, own),
  };
}

/** The die, and the story of its last roll. */
export function LatestRoll({ state, game }: GameProps) {
  const { you } = useRoom().view;
  const roll = lastRollOf(game);
  const told = roll && tellRoll(state, you, roll);
  return (
    <div class={classes('latest', roll && lookClass(roll.seat), roll?.part && 'gain')}>
      <Die face={roll?.face ?? null} tumble={roll?.key ?? ''} />
      <p class="latest-deed line">{told?.deed}</p>
      <p class="latest-outcome">{told ? told.outcome : table.noRollYet}</p>
    </div>
  );
}

export const RecentRolls = ({ state, game }: GameProps) => (
  <ol class="recent" aria-label={table.recent}>
    {game.recent.map((roll) => (
      <li key={keyOfRoll(roll)} class={classes(lookClass(roll.seat), roll.part && 'gain')}>
        <Die
          face={roll.face}
          label={table.recentRoll(nameOf(state, roll.seat), roll.face, roll.part)}
        />
      </li>
    ))}
  </ol>
);
