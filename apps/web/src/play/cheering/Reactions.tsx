import type { PlayState, SeatId } from '@beetle/engine';
import { REACTIONS } from '@beetle/protocol';
import { lookClass } from '../../art/look.ts';
import { cheering as words } from '../../i18n/compiled/cheering.ts';
import { classes, type Placed } from '../../platform/classes.ts';
import { switches } from '../../platform/switches.ts';
import { gameWords } from '../../room/creature-words.ts';
import { useRoom } from '../../room/session.ts';
import { Face } from './Face.tsx';
import * as css from './Reactions.module.css';
import { Shout } from './Shout.tsx';

const FEELINGS = REACTIONS.filter((name) => name !== 'shout');

/** Whether this device sends and sees reactions. */
export const reactsIn = ({ settings }: PlayState): boolean =>
  settings.reactions && switches.reactions.isOn();

interface ReactionProps extends Placed {
  readonly state: PlayState;
  /** Null for a spectator. */
  readonly seat: SeatId | null;
}

export function ReactionBar({ state, seat, class: placed }: ReactionProps) {
  const { reactions } = useRoom();
  if (!reactsIn(state)) return null;
  return (
    <fieldset class={classes(css.bar, placed)} aria-label={words.bar}>
      {FEELINGS.map((reaction) => (
        <button
          key={reaction}
          type="button"
          aria-label={words.feelings[reaction]}
          // The focus stays where Space rolls.
          onMouseDown={(event) => event.preventDefault()}
          onClick={() => reactions.react({ seat, reaction })}
        >
          <Face feeling={reaction} />
        </button>
      ))}
    </fieldset>
  );
}

/** For whoever has finished. The dice have already decided, so it changes nothing. */
export function ShoutButton({ seat, class: placed }: Placed & { readonly seat: SeatId }) {
  const { reactions, view } = useRoom();
  return (
    <button
      type="button"
      class={classes('button huge', css.shout, lookClass(seat), placed)}
      onClick={() => reactions.react({ seat, reaction: 'shout' })}
    >
      {view.state && <Shout text={gameWords(view.state).loudShout} />}
    </button>
  );
}
