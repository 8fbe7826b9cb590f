import {
  type BaseState,
  type Holdings,
  type Miss,
  type RuleSet,
  rulesOf,
  type SeatId,
} from '@beetle/engine';
import { Die } from '../../art/Die.tsx';
import { lookClass } from '../../art/look.ts';
import { table } from '../../i18n/compiled/table.ts';
import { partWords } from '../../i18n/creature.ts';
import type { Placed } from '../../platform/classes.ts';
import { classes } from '../../platform/classes.ts';
import { Name, nameOf } from '../../room/Name.tsx';
import { useRoom } from '../../room/session.ts';
import type { TableProps } from '../props.ts';
import { explainRoll, isOnlySeat, keyOfRoll, type ToldRoll } from '../table.ts';
import { RollBadge } from './RollBadge.tsx';
import * as css from './RollStory.module.css';

const SHOWN = 8;

/** Who rolled what, and what came of it. */
export function tellRoll(
  state: BaseState,
  you: Holdings,
  { seat, face, part, miss, by, rules }: ToldRoll,
) {
  const own = isOnlySeat(you, seat);
  const told = { by: by ?? '', face };
  const name = <Name state={state} seat={seat} />;
  return {
    deed: own ? table.youRolled(told) : table.rolled({ ...told, name }),
    outcome: part ? partWords(rules, part).gained : miss && whyMissed(rules, miss, own),
  };
}

const whyMissed = (rules: RuleSet, miss: Miss, own: boolean): string =>
  miss.reason === 'full'
    ? partWords(rules, miss.part).noMore
    : partWords(rules, miss.needs).needsFirst({ own });

interface RollsProps extends Pick<TableProps, 'game'>, Placed {
  readonly state: BaseState;
}

interface StoryProps extends RollsProps {
  /** Where it is shown: on a player's own card, or under everyone's beetles. */
  readonly layout: 'card' | 'board';
  readonly you: Holdings;
  /** Only this seat's rolls. By default, anyone's. */
  readonly of?: SeatId | undefined;
}

/** The story of the last roll, as this device is told it. */
export const LatestRoll = (props: TableProps & Pick<StoryProps, 'layout' | 'of'>) => (
  <RollStory {...props} you={useRoom().view.you} />
);

/** The die, and the story of its last roll. */
export function RollStory({ state, you, game, layout, of, class: placed }: StoryProps) {
  const latest = game.recent.find(({ seat }) => seat === (of ?? seat));
  const roll = latest && explainRoll(game, latest);
  const told = roll && tellRoll(state, you, roll);
  const look = classes(css.latest, layout === 'card' ? css.inCard : css.onBoard, placed);
  return (
    <div class={classes(look, roll && lookClass(roll.seat), roll?.part && css.gain)}>
      <RollBadge class={css.die} game={game} roll={roll} />
      <p class={layout === 'card' && !roll?.by ? 'unseen' : css.deed}>{told?.deed}</p>
      <p class={css.outcome}>{told?.outcome}</p>
    </div>
  );
}

export const RecentRolls = ({ state, game, class: placed }: RollsProps) => (
  <ol class={classes(css.recent, placed)} aria-label={table.recent}>
    {game.recent.slice(0, SHOWN).map((roll) => (
      <li key={keyOfRoll(roll)} class={classes(lookClass(roll.seat), roll.part && css.gain)}>
        <Die
          class={css.die}
          face={roll.face}
          label={(roll.part ? partWords(rulesOf(game), roll.part).recent : table.recentMiss)({
            name: nameOf(state, roll.seat),
            face: roll.face,
          })}
        />
      </li>
    ))}
  </ol>
);
