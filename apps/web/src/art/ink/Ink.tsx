import { SQUARE, type Stroke } from '@beetle/engine';
import { classes } from '../../platform/classes.ts';
import type { Finish } from '../creature.ts';
import type { Sketch } from '../Figure.tsx';
import { SQUARE_BOX } from '../shapes.ts';
import { colouringOf } from './colouring.ts';
import { isLoop, pathOf, pointsOf, rounded } from './curves.ts';
import * as css from './Ink.module.css';
import { inkAlong, sizeOfNib } from './nib.ts';

/** A creature's strokes, by `placeOf`. */
export type Strokes = ReadonlyMap<string, readonly Stroke[]>;

/** Each sets --colour, and for markings on it, --marking. */
export const PALETTE = [
  css.pencil,
  css.own,
  css.sun,
  css.berry,
  css.sky,
  css.chalk,
  css.cherry,
  css.orange,
  css.leaf,
  css.plum,
  css.bark,
  css.coal,
];

/** For one part, so that no drawing can make a page heavy. */
const MOST_MARKINGS = 60;

function shapeOf(stroke: Stroke, nib: Finish['nib']) {
  const points = pointsOf(stroke);
  const isFilled = stroke.fill !== 'none' && isLoop(points);
  // A loop runs on past its start, so that its line has no gap.
  const line = isFilled ? [...points, ...points.slice(0, 2)] : points;
  const size = sizeOfNib(isFilled && nib === 'thick' ? 'fine' : nib, stroke.width);
  const curve = rounded(points);
  const colouring = isFilled ? colouringOf(curve, stroke.fill === 'pattern') : null;
  return { nib, isFilled, size, spine: pathOf(curve), ink: inkAlong(line, size), colouring };
}

const shapes = new WeakMap<Stroke, ReturnType<typeof shapeOf>>();

function cachedShape(stroke: Stroke, nib: Finish['nib']) {
  const known = shapes.get(stroke);
  const shape = known?.nib === nib ? known : shapeOf(stroke, nib);
  shapes.set(stroke, shape);
  return shape;
}

/** The classes of a line that is drawn over `beneath`. On a face or on pale paint, pencil is dark in both themes. */
export function penFor(
  colour: number,
  beneath: readonly Stroke[],
  { nib, isPale }: Finish,
): string {
  const isOnPaint = isPale && beneath.some((stroke) => cachedShape(stroke, nib).isFilled);
  return classes(css.stroke, PALETTE[colour], (nib === 'fine' || isOnPaint) && css.dark);
}

/** The paints of a part, for the element around its strokes. */
export const paintsOf = ({ wash, pattern }: Finish) => ({
  '--wash': wash,
  '--own-marking': pattern.colour,
});

/** A part's strokes, on the square. */
export function inked(strokes: readonly Stroke[], finish: Finish) {
  let spare = MOST_MARKINGS;
  return strokes.map((stroke, at) => {
    const { isFilled, size, spine, ink, colouring } = cachedShape(stroke, finish.nib);
    const { isStriped } = finish.pattern;
    const stamps = colouring?.stamps.slice(0, isStriped ? 0 : spare) ?? [];
    const [gleam, gleamWidth] = colouring?.gleam ?? [];
    spare -= stamps.length;
    const pen = penFor(stroke.colour, strokes.slice(0, at), finish);
    return (
      <g key={at} class={classes(pen, isFilled && css.loop)}>
        {isFilled && <path class={css.wash} d={`${spine}z`} />}
        {colouring && <path class={css.shade} d={colouring.shade} />}
        {isStriped && colouring?.stripes && <path class={css.marking} d={colouring.stripes} />}
        {stamps.map((place) => (
          <path key={place} class={css.marking} d={finish.pattern.path} transform={place} />
        ))}
        {gleam && <path class={css.gleam} d={gleam} stroke-width={gleamWidth} />}
        <path class={css.spine} d={spine} stroke-width={size * 0.6} pathLength={1} />
        <path d={ink} />
      </g>
    );
  });
}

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

/** `isDry` is for ink that the caller draws in by itself. */
export const sketchOf = (strokes: Strokes, guide?: string, isDry = false): Sketch => ({
  guide,
  has: (place) => !!strokes.get(place)?.length,
  draw: (place, frame, still, finish) => (
    <g
      transform={`${inverseOf(frame)} ${TO_SQUARE}`}
      class={classes(!still && !isDry && css.inking)}
      style={paintsOf(finish)}
      data-ink={place}
    >
      {inked(strokes.get(place) ?? [], finish)}
    </g>
  ),
});
