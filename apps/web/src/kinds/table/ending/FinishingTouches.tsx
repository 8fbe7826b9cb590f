import { type SeatId, stillFinishing } from '@beetle/engine';
import { useState } from 'preact/hooks';
import { lookClass } from '../../../art/look.ts';
import { drawing } from '../../../i18n/compiled/drawing.ts';
import { ending as words } from '../../../i18n/compiled/ending.ts';
import { classes } from '../../../platform/classes.ts';
import { AfterGame, mayFinish, worksAt } from '../../../play/ending/AfterGame.tsx';
import { Artwork, Frames, type WorkProps } from '../../../play/ending/Frames.tsx';
import { openWork, resumeWork } from '../../../play/ending/finishing.ts';
import { NameBox } from '../../../play/ending/NameBox.tsx';
import { SeatPicker } from '../../../room/SeatPicker.tsx';
import { isAway } from '../../../room/seats.ts';
import { useRoom } from '../../../room/session.ts';
import { useHoldOff } from '../../../ui/hold-off.ts';
import { Icon } from '../../../ui/Icon.tsx';
import type { GameProps } from '../props.ts';
import * as css from './FinishingTouches.module.css';
import { Countdown } from './RollCall.tsx';
import * as sceneCss from './scene.module.css';

/** Everyone finishes and names their own, and a shared device takes its players in turn. */
export function FinishingTouches({ state, game }: GameProps) {
  const room = useRoom();
  const [picked, pick] = useState<SeatId>();
  const own = stillFinishing(state).filter((seat) => room.view.you.seats.includes(seat));
  const seat = own.find((each) => each === picked) ?? own[0];
  const work = worksAt({ state, game }).find(({ artist }) => artist === seat);
  return (
    <section class={sceneCss.scene}>
      <h2>{words.finishing}</h2>
      <SeatPicker
        class={css.picker}
        state={state}
        label={words.whoseGo}
        seats={own}
        chosen={seat}
        onChoose={pick}
      />
      {work ? <Workbench state={state} work={work} /> : <Easels state={state} game={game} />}
      <Countdown state={state} />
    </section>
  );
}

function Workbench({ state, work }: WorkProps) {
  const room = useRoom();
  // On a shared device, the second half of a double tap would be for the next player.
  const { held, once } = useHoldOff();
  const finish = () =>
    once(() => room.act({ type: 'finish-drawing', seat: work.artist, game: work.game, on: true }));
  const may = mayFinish(state, work);
  return (
    <div class={classes('card', css.workbench, lookClass(work.artist))}>
      <Artwork state={state} work={work} />
      <div class={css.tools}>
        <p class={sceneCss.note}>{may ? words.finishingHint : drawing.hidden}</p>
        {may && <NameBox key={work.beetle} state={state} work={work} />}
        <div class={css.buttons}>
          {may && (
            <button type="button" class="button primary" onClick={() => openWork(room, work)}>
              <Icon name="pencil" />
              {words.draw}
            </button>
          )}
          <button type="button" class="button" aria-disabled={held} onClick={finish}>
            <Icon name="tick" />
            {words.done}
          </button>
        </div>
      </div>
    </div>
  );
}

/** For whoever is done or only watches: who is still at work, with the drawings kept for the reveal. */
function Easels({ state, game }: GameProps) {
  const room = useRoom();
  const { view } = room;
  const busy = stillFinishing(state).filter((seat) => !isAway(view, state, seat));
  const sitters = worksAt({ state, game }).map((work) =>
    busy.includes(work.artist)
      ? { ...work, note: words.atWork }
      : { ...work, medals: [words.isDone] },
  );
  const own = sitters.filter(({ artist }) => view.you.seats.includes(artist));
  const goBack = () => {
    for (const work of own) resumeWork(room, work);
  };
  return (
    <>
      <Frames veiled class={sceneCss.wall} state={state} sitters={sitters} />
      {own.length > 0 && (
        <AfterGame>
          <button type="button" class="button small" onClick={goBack}>
            <Icon name="pencil" />
            {words.notDone}
          </button>
        </AfterGame>
      )}
    </>
  );
}
