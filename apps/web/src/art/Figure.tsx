import {
  completeParts,
  countOf,
  isComplete,
  type Look,
  type Part,
  type Parts,
  type Rule,
  type RuleSet,
  rowsOf,
} from '@beetle/engine';
import type { ComponentChildren } from 'preact';
import { classes } from '../platform/classes.ts';
import * as css from './Beetle.module.css';
import type { Creature, Finish, Layer, PartArt } from './creature.ts';
import { finishFor } from './finish.ts';

/** A creature's hand-drawn parts, each named by `placeOf`. */
export interface Sketch {
  has(place: string): boolean;
  /** `frame` is the transform from the creature's square to where the result will be put. */
  draw(place: string, frame: string, still: boolean, finish: Finish): ComponentChildren;
  /** The part whose outline is shown, to be drawn over. */
  readonly guide?: string | undefined;
}

export const placeOf = (part: Part, index: number): string => `${part} ${index}`;

interface FigureProps {
  readonly creature: Creature;
  readonly rules: RuleSet;
  readonly look: Look;
  readonly sketch: Sketch | undefined;
  readonly still: boolean;
  readonly parts: Parts;
  /** The parts that were there all along, and so do not draw themselves in. */
  readonly settled: Parts;
}

/** An outline to draw over is above all. */
const GUIDE_RAISED = 3;

/** Puts a creature's parts together, back to front. */
export function Figure({ creature, rules, look, parts, settled, sketch, still }: FigureProps) {
  const [breed, whole] = [creature.breedOf(look), completeParts(rules)];
  const has = (part: Part, index = 0) => index < countOf(parts, part) || !whole[part];
  const isSketched = (part: Part, index: number) =>
    has(part, index) && !!sketch?.has(placeOf(part, index));
  const sketchedOf = ({ part, count }: Rule) =>
    Array.from({ length: count }, (_, index) => isSketched(part, index));
  const isDrawnOn = !!sketch?.guide || rowsOf(rules).flatMap(sketchedOf).includes(true);
  const stock = rowsOf(rules).filter((rule) => sketchedOf(rule).includes(false));
  const scene = { rules, look, breed, parts, whole, isDrawnOn };

  function one(part: Part, art: PartArt<unknown>, index: number, count: number, frame: string) {
    const [place, won] = [placeOf(part, index), has(part, index)];
    const [sketched, guided] = [isSketched(part, index), sketch?.guide === place];
    const drawn = won && !sketched && !guided;
    const joint = art.joint?.(index, count, scene) ?? '';
    const style = classes(
      art.moves,
      !drawn && css.missing,
      !drawn && art.on && has(art.on) && css.onPaint,
      !won && art.over && !has(art.over) && css.blank,
      guided && !sketched && css.guide,
      drawn && index >= countOf(settled, part) && !!whole[part] && css.fresh,
    );
    const node = (
      <g
        key={place}
        transform={joint || undefined}
        data-part={part}
        data-place={place}
        data-guided={guided || undefined}
        data-drawn={won ? 'true' : undefined}
      >
        <g class={style}>
          {(guided || !sketched) && art.draw({ ...scene, drawn, isGuide: guided, index, count })}
          {sketched && sketch?.draw(place, `${frame} ${joint}`, still, finishFor(art, look))}
        </g>
      </g>
    );
    return { node, onTop: guided ? GUIDE_RAISED : sketched ? (art.raised ?? 0) : 0 };
  }

  function every(part: Part, frame: string) {
    const art = creature.parts[part];
    const length = whole[part] ?? (art?.given ? 1 : 0);
    return art ? Array.from({ length }, (_, index) => one(part, art, index, length, frame)) : [];
  }

  const layer = ({ transform, moves, parts: order }: Layer) => (
    <g transform={transform || undefined}>
      <g class={moves}>
        {order
          .flatMap((part) => every(part, transform))
          .sort((a, b) => a.onTop - b.onTop)
          .map(({ node }) => node)}
      </g>
    </g>
  );
  const dancing = !still && isComplete(rules, parts) && classes(css.dancing, creature.dance);
  return (
    <g class={classes(!has('body') && css.blank, dancing)}>
      {creature.backdrop?.(
        scene,
        stock.map(({ part }) => part),
      )}
      {creature.layers(breed).map(layer)}
    </g>
  );
}
