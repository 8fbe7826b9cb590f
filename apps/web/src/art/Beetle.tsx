import { countOf, creatureOf, type Look, PARTS, type Parts, type RuleSet } from '@beetle/engine';
import { createContext } from 'preact';
import { useContext, useMemo, useRef } from 'preact/hooks';
import type { Placed } from '../platform/classes.ts';
import { classes } from '../platform/classes.ts';
import { artOf } from './creatures.ts';
import { Figure, type Sketch } from './Figure.tsx';
import { colourClass, lookOf } from './look.ts';
import { Picture } from './Picture.tsx';
import { SQUARE_BOX } from './shapes.ts';

export interface BeetleProps extends Placed {
  readonly rules: RuleSet;
  readonly parts: Parts;
  readonly seat: number;
  /** It neither draws itself in nor dances. */
  readonly still?: boolean;
  /** In place of the seat's own. */
  readonly look?: Look;
  readonly sketch?: Sketch | undefined;
}

/** Finds what has been drawn on a seat's beetle, for all the beetles within. */
export const Sketches = createContext<(seat: number) => Sketch | undefined>(() => undefined);

const common = (a: Parts, b: Parts): Parts =>
  Object.fromEntries(PARTS.map((part) => [part, Math.min(countOf(a, part), countOf(b, part))]));

/** The parts that this seat's beetle has had in every render since it was last still. */
function useSettled(seat: number, parts: Parts, still: boolean): Parts {
  const seen = useRef({ seat, parts });
  const before = seen.current.seat === seat && !still ? seen.current.parts : parts;
  seen.current = { seat, parts: common(before, parts) };
  return seen.current.parts;
}

/** A seat's beetle, as far as it has grown. It is square and as wide as its container. */
export function Beetle(props: BeetleProps) {
  const sketchOf = useContext(Sketches);
  const { rules, parts, seat, still = false, look = lookOf(seat), sketch = sketchOf(seat) } = props;
  const settled = useSettled(seat, parts, still);
  const creature = artOf(rules);
  // Keyed on the counts, so that one roll redraws one beetle in a hall of 200.
  const figure = useMemo(
    () =>
      creature && (
        <Figure
          sketch={sketch}
          still={still}
          creature={creature}
          look={look}
          rules={rules}
          parts={parts}
          settled={settled}
        />
      ),
    [
      creature,
      rules,
      seat,
      still,
      sketch,
      JSON.stringify(look),
      ...PARTS.map((part) => countOf(parts, part)),
    ],
  );
  return (
    <Picture
      viewBox={`${SQUARE_BOX.x} ${SQUARE_BOX.y} ${SQUARE_BOX.side} ${SQUARE_BOX.side}`}
      class={classes(colourClass(look.colour), props.class)}
      data-seat={seat}
      data-creature={creature && creatureOf(rules)}
    >
      {figure}
    </Picture>
  );
}

/** A beetle fitted into whatever room is left. */
export const FramedBeetle = (props: BeetleProps) => (
  <div class="frame">
    <Beetle {...props} />
  </div>
);
