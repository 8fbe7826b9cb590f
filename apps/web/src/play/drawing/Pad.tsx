import {
  drawingKey,
  firstSeatOf,
  type Player,
  type PlayState,
  rulesOf,
  SQUARE,
} from '@beetle/engine';
import { useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import { Beetle } from '../../art/Beetle.tsx';
import { lookClass } from '../../art/look.ts';
import { drawing as words } from '../../i18n/compiled/drawing.ts';
import { classes } from '../../platform/classes.ts';
import { Name } from '../../room/Name.tsx';
import { useRoom } from '../../room/session.ts';
import { Icon } from '../../ui/Icon.tsx';
import { useMeasure } from '../../ui/measure.ts';
import { pageOf } from './Drawn.tsx';
import { Easel, mayDraw, placeAt, type Spot, spotsOf } from './easel.ts';
import { penFor, sketchOf } from './Ink.tsx';
import * as css from './Pad.module.css';
import { usePen } from './pen.ts';
import type { Point } from './strokes.ts';

/** A small part is brought near enough to fill this much of the pad, but no nearer than the most. */
const FILL = 0.5;
const MOST_ZOOM = 2.6;

/** A point is on a part within this share of its size from its middle. */
const REACH = 0.6;

const sideOf = ({ clientWidth, clientHeight }: HTMLElement) => Math.min(clientWidth, clientHeight);

interface PadProps {
  readonly state: PlayState;
  readonly player: Player;
  /** The outline and the pens stay out. */
  readonly open?: boolean;
}

/** Where a part lies on the square, in shares of its side. */
function boxOf(stage: HTMLElement, place: string) {
  const square = stage.getBoundingClientRect();
  const box = stage.querySelector(`[data-place="${place}"]`)?.getBoundingClientRect() ?? square;
  return {
    x: (box.x + box.width / 2 - square.x) / square.width,
    y: (box.y + box.height / 2 - square.y) / square.width,
    size: Math.max(box.width, box.height) / square.width,
  };
}

function closeUp(stage: HTMLElement, place: string): string {
  const { x, y, size } = boxOf(stage, place);
  const zoom = Math.max(1, Math.min(MOST_ZOOM, FILL / size));
  // It pans only as far as keeps the square over the pad.
  const pan = (at: number) =>
    Math.max(-1, Math.min(1, (0.5 - at) / (0.5 - 0.5 / zoom || 1))) * (zoom - 1) * 50;
  return `translate(${pan(x)}%, ${pan(y)}%) scale(${zoom})`;
}

/** One of this device's beetles, to be drawn on. It fills whatever room it is given. */
export function Pad({ state, player, open }: PadProps) {
  const room = useRoom();
  const easel = room.helper(Easel);
  const [frame, side] = useMeasure(sideOf);
  const [stage, line] = [useRef<HTMLDivElement>(null), useRef<SVGPathElement>(null)];
  const { seat, parts } = player;
  const game = state.game?.number ?? 0;
  const spot = mayDraw(state, player) ? easel.spotFor(state, player) : undefined;
  const place = spot && placeAt(spot);
  const { mood, near, spot: posed } = easel.pose;
  const inking = open || (mood === 'inking' && posed?.seat === seat);
  const guide = inking ? place : undefined;
  const strokes = pageOf(room, state, game, firstSeatOf(player))?.strokes;
  const sketch = useMemo(() => strokes && sketchOf(strokes, guide, true), [strokes, guide]);

  const [view, setView] = useState('');
  useLayoutEffect(
    () => setView(guide && near && stage.current && side ? closeUp(stage.current, guide) : ''),
    [guide, near, side],
  );

  /** How far a point is from the middle of a part, and whether it is on it. */
  function reach({ x, y }: Point, each: Spot) {
    const box = stage.current ? boxOf(stage.current, placeAt(each)) : { x: 0, y: 0, size: 0 };
    const distance = Math.hypot(box.x - x / SQUARE, box.y - y / SQUARE);
    return { distance, isOn: distance < box.size * REACH };
  }
  const nearest = (at: Point) =>
    spotsOf(game, player).sort((a, b) => reach(at, a).distance - reach(at, b).distance)[0];
  function otherAt(at: Point): Spot | undefined {
    const other = nearest(at);
    return spot && other && !reach(at, spot).isOn && reach(at, other).isOn ? other : undefined;
  }
  // A leg is drawn from the body outwards, so a part that is still blank keeps any stroke.
  const isBegun = !!place && !!strokes?.get(place)?.length;
  const meant = (from: Point) => (!inking && isBegun ? otherAt(from) : undefined);
  const pen = usePen({ easel, spot, stage, line, meant, tapped: inking ? otherAt : nearest });
  const isHidden = state.gallery.hidden[drawingKey(game, firstSeatOf(player))];

  return (
    <div
      ref={frame}
      class={classes(css.pad, spot && css.ready, view && css.near, lookClass(seat))}
      data-pad={seat}
      {...pen}
    >
      <div ref={stage} class={css.stage} style={{ width: `${side ?? 0}px`, transform: view }}>
        <Beetle
          rules={rulesOf(state.game ?? state.settings)}
          parts={parts}
          seat={seat}
          sketch={sketch}
          still={inking}
        />
        <svg class={css.wet} viewBox={`0 0 ${SQUARE} ${SQUARE}`} aria-hidden="true">
          <path ref={line} class={penFor(place ?? '', easel.colour.value)} />
        </svg>
      </div>
      {isHidden && state.settings.drawing && <p class={css.invitation}>{words.hidden}</p>}
      {spot && posed?.seat === seat && mood !== 'resting' && !isBegun && (
        <p class={css.invitation} aria-hidden="true">
          <Icon name="pencil" />
          <span class="line">
            {room.view.you.seats.length > 1
              ? words.inviteNamed({ name: <Name state={state} seat={seat} /> })
              : words.invite}
          </span>
        </p>
      )}
    </div>
  );
}
