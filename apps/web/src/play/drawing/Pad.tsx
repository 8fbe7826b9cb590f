import { type PlayState, SQUARE, type Stroke } from '@beetle/engine';
import type { ComponentChildren } from 'preact';
import { useId, useLayoutEffect, useMemo, useState } from 'preact/hooks';
import { Beetle } from '../../art/Beetle.tsx';
import { finishOf } from '../../art/creatures.ts';
import { lookClass, lookOf } from '../../art/look.ts';
import { drawing as words } from '../../i18n/compiled/drawing.ts';
import { classes } from '../../platform/classes.ts';
import { switches } from '../../platform/switches.ts';
import { Name } from '../../room/Name.tsx';
import { useRoom } from '../../room/session.ts';
import { useModal } from '../../ui/Dialog.tsx';
import { Icon } from '../../ui/Icon.tsx';
import { Brief } from '../ending/Brief.tsx';
import { useCloseUp } from './close-up.ts';
import { Drafts } from './drafts.ts';
import { Easel } from './easel.ts';
import * as css from './Pad.module.css';
import { nameOfSpot, PartPicker } from './PartPicker.tsx';
import { Tool } from './Pens.tsx';
import { Sketchpad } from './Sketchpad.tsx';
import { Surroundings } from './Surroundings.tsx';
import { keyOfSpot, placeAt, type Spot } from './spots.ts';
import { type Subject, subjectOf } from './subject.ts';
import { WHOLE } from './Zoomed.tsx';

const BLANK: readonly Stroke[] = [];

interface PadProps {
  readonly state: PlayState;
  readonly spot: Spot;
  /** Goes along the foot. */
  readonly children: ComponentChildren;
}

/** The whole screen, for drawing one part. */
export function Pad({ state, spot, children }: PadProps) {
  const room = useRoom();
  const easel = room.helper(Easel);
  const [dialog, title] = [useModal(() => easel.putAway()), useId()];
  const [isPicking, setPicking] = useState(false);
  const subject = subjectOf(room, state, spot);
  const { seat, rules, parts, sketch } = subject;
  const key = keyOfSpot(spot);
  useLayoutEffect(() => dialog.current?.querySelector('h2')?.focus(), [key, isPicking]);
  function pick(next: Spot) {
    easel.open(next);
    setPicking(false);
  }
  return (
    <dialog
      ref={dialog}
      class={classes(css.pad, lookClass(seat))}
      aria-labelledby={title}
      onCancel={() => easel.putAway()}
    >
      <header class={css.head}>
        <button
          type="button"
          class={css.whole}
          aria-label={words.nextPart}
          aria-expanded={isPicking}
          onClick={() => setPicking(!isPicking)}
        >
          <Beetle rules={rules} parts={parts} seat={seat} sketch={sketch} still />
          <Icon name="swap" />
        </button>
        <div class={css.titles}>
          <h2 id={title} tabIndex={-1}>
            {room.view.you.seats.length > 1 && <Name state={state} seat={seat} />}
            <span>{isPicking ? words.whichPart : nameOfSpot(rules, spot)}</span>
          </h2>
          <Brief class={css.brief} terms={{ prompt: subject.terms.prompt }} />
        </div>
        <button
          type="button"
          class={classes('button', easel.isInked(spot) && 'primary')}
          onClick={() => easel.done()}
        >
          {easel.isInked(spot) ? words.done : words.skip}
        </button>
      </header>
      {isPicking ? (
        <PartPicker subject={subject} spots={easel.spotsOn(spot)} onPick={pick} />
      ) : (
        <OnePart key={key} subject={subject} spot={spot} />
      )}
      <div class={css.foot}>{children}</div>
    </dialog>
  );
}

function OnePart({ subject, spot }: { readonly subject: Subject; readonly spot: Spot }) {
  const drafts = useRoom().helper(Drafts);
  const { seat, rules, strokes, freehand } = subject;
  const [isNear, setNear] = useState(true);
  const [backdrop, closeUp] = useCloseUp();
  const look = lookOf(seat);
  const finish = useMemo(() => finishOf(rules, spot.part, look), [look.beetle]);
  const { outlines } = switches;
  return (
    <Sketchpad
      strokes={strokes.get(placeAt(spot)) ?? BLANK}
      onChange={(drawn) => drafts.add({ ...spot, strokes: drawn })}
      finish={finish}
      zoom={isNear ? closeUp : WHOLE}
      tools={
        <>
          {!freehand && (
            <Tool
              icon="outline"
              label={words.outlines}
              isOn={outlines.isOn()}
              onPress={outlines.toggle}
            />
          )}
          {closeUp.side < SQUARE && (
            <Tool
              icon="zoom"
              label={words.closeUp}
              isOn={isNear}
              onPress={() => setNear(!isNear)}
            />
          )}
        </>
      }
    >
      <div ref={backdrop}>
        <Surroundings subject={subject} spot={spot} hasOutlines={!freehand && outlines.isOn()} />
      </div>
    </Sketchpad>
  );
}
