import { type PlayState, playerOf, type SeatId, tablesIn } from '@beetle/engine';
import type { Reaction } from '@beetle/protocol';
import { createPortal } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { lookClass } from '../../art/look.ts';
import { cheering as words } from '../../i18n/compiled/cheering.ts';
import { classes } from '../../platform/classes.ts';
import { cue } from '../../platform/sound/cues.ts';
import { topmost } from '../../platform/topmost.ts';
import { gameWords } from '../../room/creature-words.ts';
import { Name } from '../../room/Name.tsx';
import { useRoom } from '../../room/session.ts';
import * as css from './Cheers.module.css';
import { Face } from './Face.tsx';
import { reactsIn } from './Reactions.tsx';
import { Shout } from './Shout.tsx';

const FLIGHT_MS = 1800;
const MOST_AT_ONCE = 30;

interface Flight extends Reaction {
  readonly key: number;
  readonly from: { readonly x: number; readonly y: number };
}

/** The middle of a seat's largest beetle, or somewhere along the foot of the screen. */
function originOf(seat: SeatId | null): Flight['from'] {
  const [box] = [...document.querySelectorAll(`[data-seat="${seat}"]`)]
    .map((beetle) => beetle.getBoundingClientRect())
    .sort((a, b) => b.height - a.height);
  return box?.height
    ? { x: box.x + box.width / 2, y: box.y + box.height / 2 }
    : { x: innerWidth * (0.1 + Math.random() * 0.8), y: innerHeight * 0.85 };
}

const hasFinished = (state: PlayState, seat: SeatId | null): boolean =>
  seat !== null &&
  (state.game?.winner?.seat === seat ||
    tablesIn(state).some((table) => playerOf(table, seat)?.place));

/** Shows reactions as they arrive, over everything and in the way of nothing. */
export function Cheers({ state }: { readonly state: PlayState }) {
  const { reactions } = useRoom();
  const [flights, setFlights] = useState<readonly Flight[]>([]);
  const count = useRef(0);
  useLayoutEffect(() => {
    reactions.onReactions = (all) => {
      const isShown = ({ seat, reaction }: Reaction) =>
        reaction === 'shout' ? hasFinished(state, seat) : reaction in words.feelings;
      const added = (reactsIn(state) ? all.filter(isShown) : []).map((each) => ({
        ...each,
        key: count.current++,
        from: originOf(each.seat),
      }));
      const isShout = ({ reaction }: Reaction) => reaction === 'shout';
      const shouted = added.some(isShout);
      if (shouted) cue('shout');
      setFlights((old) =>
        [...old.filter((each) => !shouted || !isShout(each)), ...added].slice(-MOST_AT_ONCE),
      );
      setTimeout(() => setFlights((old) => old.filter((each) => !added.includes(each))), FLIGHT_MS);
    };
    return () => {
      reactions.onReactions = null;
    };
  });
  const sky = (
    <div class={css.sky} aria-hidden="true">
      {flights.map(({ key, seat, reaction, count, from }) =>
        reaction === 'shout' ? (
          <p key={key} class={classes(css.shout, lookClass(seat ?? 1))} data-reaction={reaction}>
            <Shout text={gameWords(state).loudShout} />
            <Name state={state} seat={seat ?? 0} />
          </p>
        ) : (
          <p
            key={key}
            class={css.flight}
            style={{ left: `${from.x}px`, top: `${from.y}px`, '--drift': ((key * 7) % 5) - 2 }}
            data-reaction={reaction}
          >
            <Face feeling={reaction} />
            {count && <b>{words.times({ count })}</b>}
          </p>
        ),
      )}
    </div>
  );
  return flights.length > 0 && createPortal(sky, topmost());
}
