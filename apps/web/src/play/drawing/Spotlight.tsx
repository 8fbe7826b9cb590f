import type { PlayState } from '@beetle/engine';
import { useEffect, useState } from 'preact/hooks';
import { lookClass } from '../../art/look.ts';
import { drawing as words } from '../../i18n/compiled/drawing.ts';
import { classes, type Placed } from '../../platform/classes.ts';
import { useTimeout } from '../../platform/timeout.ts';
import { Name } from '../../room/Name.tsx';
import { useRoom } from '../../room/session.ts';
import { useCloseUp } from './close-up.ts';
import { nameOfSpot } from './PartPicker.tsx';
import * as css from './Spotlight.module.css';
import { Surroundings } from './Surroundings.tsx';
import { keyOfSpot, placeAt, type Spot, sheetOf } from './spots.ts';
import { type Subject, subjectOf } from './subject.ts';
import { Zoomed } from './Zoomed.tsx';

const SHOWN_MS = 4000;
/** Nearer than on the pad, where a pen needs room round the part. */
const FILL = 0.72;
/** In a rush, the oldest of those that wait are left out. */
const MOST_WAITING = 3;

/** The part whose turn it is to be shown: the last that someone drew on before they left the pad. */
function useFinished(): Spot | undefined {
  const room = useRoom();
  const [queue, setQueue] = useState<readonly Spot[]>([]);
  useEffect(() => {
    const drawing = new Map<number, Spot>();
    return room.onEvent((event) => {
      if (event.type === 'drew') {
        const { game, seat, beetle = seat, part, index } = event;
        drawing.set(seat, { game, beetle, part, index });
      }
      if (event.type !== 'at-pad' || event.on) return;
      const spot = drawing.get(event.seat);
      drawing.delete(event.seat);
      if (spot)
        setQueue((old) => [...old.slice(0, 1), ...old.slice(1).slice(1 - MOST_WAITING), spot]);
    });
  }, []);
  const [first] = queue;
  useTimeout(() => setQueue((old) => old.slice(1)), first ? SHOWN_MS : null, [first]);
  return first;
}

/** On a big screen, each part that is finished during a game, large for a moment. */
export function Spotlight({ state, class: placed }: { readonly state: PlayState } & Placed) {
  const room = useRoom();
  const finished = useFinished();
  if (!finished || state.phase !== 'playing' || finished.game !== state.game?.number) return null;
  const spot = { ...finished, ...sheetOf(state, finished.beetle) };
  const subject = subjectOf(room, state, spot);
  if (!subject.sketch.has(placeAt(spot))) return null;
  const name = <Name state={state} seat={subject.seat} />;
  return (
    <figure
      key={keyOfSpot(spot)}
      class={classes('card', css.spotlight, lookClass(subject.seat), placed)}
    >
      <Near subject={subject} spot={spot} />
      <figcaption>{words.drawnBy({ name, part: nameOfSpot(subject.rules, spot) })}</figcaption>
    </figure>
  );
}

function Near({ subject, spot }: { readonly subject: Subject; readonly spot: Spot }) {
  const [ref, zoom] = useCloseUp(FILL);
  return (
    <Zoomed zoom={zoom}>
      <div ref={ref}>
        <Surroundings subject={subject} spot={spot} isInked />
      </div>
    </Zoomed>
  );
}
