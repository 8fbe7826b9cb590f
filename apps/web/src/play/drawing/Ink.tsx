import { SQUARE, type Stroke } from '@beetle/engine';
import type { Sketch } from '../../art/Figure.tsx';
import { SQUARE_BOX } from '../../art/shapes.ts';
import { classes } from '../../platform/classes.ts';
import * as css from './Ink.module.css';
import { isLoop, pathOf, pointsOf } from './strokes.ts';

/** A beetle's strokes, by `placeOf`. */
export type Strokes = ReadonlyMap<string, readonly Stroke[]>;

export const PALETTE = [css.pencil, css.own, css.sun, css.berry, css.sky, css.chalk];

/** The paint that a pencilled outline is filled with, and the weight of its line, as on a stock beetle. */
const BY_PART: Readonly<Record<string, string | undefined>> = {
  head: css.head,
  eye: css.eye,
  nose: css.nose,
  mouth: css.nose,
  leg: css.leg,
  wing: css.wing,
};

export const penFor = (place: string, colour: number): string =>
  classes(css.stroke, BY_PART[place.split(' ')[0] ?? ''], PALETTE[colour]);

const TO_SQUARE = `translate(${SQUARE_BOX.x} ${SQUARE_BOX.y}) scale(${SQUARE_BOX.side / SQUARE})`;

/** Undoes a list of translations, rotations and scalings. */
const inverseOf = (transform: string): string =>
  [...transform.matchAll(/(\w+)\((.*?)\)/g)]
    .map(([, name, values = '']) => {
      const undone = values.split(' ').map((value) => (name === 'scale' ? 1 / +value : -value));
      return `${name}(${undone.join(' ')})`;
    })
    .reverse()
    .join(' ');

/** `settled` is for the device that it is drawn on, where it has no need to ink itself in. */
export const sketchOf = (strokes: Strokes, guide?: string, settled = false): Sketch => ({
  guide,
  has: (place) => !!strokes.get(place)?.length,
  draw: (place, frame, still) => (
    <g
      transform={`${inverseOf(frame)} ${TO_SQUARE}`}
      class={classes(!still && !settled && css.inking)}
      data-ink={place}
    >
      {strokes.get(place)?.map((stroke, at) => {
        const points = pointsOf(stroke);
        const closed = isLoop(points);
        return (
          <path
            key={at}
            class={classes(penFor(place, stroke.colour), closed && css.loop)}
            d={pathOf(points) + (closed ? 'z' : '')}
            pathLength={1}
          />
        );
      })}
    </g>
  ),
});
