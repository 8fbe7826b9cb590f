import { useMemo } from 'preact/hooks';
import { Beetle } from '../../art/Beetle.tsx';
import { type Strokes, sketchOf } from '../../art/ink/Ink.tsx';
import { classes } from '../../platform/classes.ts';
import * as css from './Surroundings.module.css';
import { placeAt, type Spot } from './spots.ts';
import type { Subject } from './subject.ts';

interface SurroundingsProps {
  readonly subject: Subject;
  readonly spot: Spot;
  readonly hasOutlines?: boolean;
  /** The part keeps its own ink. */
  readonly isInked?: boolean;
}

/** A drawing with one part picked out, and the rest faint. */
export function Surroundings({ subject, spot, hasOutlines = true, isInked }: SurroundingsProps) {
  const { rules, parts, seat, strokes } = subject;
  const place = placeAt(spot);
  const sketch = useMemo(() => {
    const shown: Strokes = isInked ? strokes : new Map([...strokes, [place, []]]);
    return sketchOf(shown, place);
  }, [strokes, place]);
  const picture = { rules, parts, seat, sketch, still: true };
  return (
    <div class={classes(css.surroundings, !hasOutlines && css.bare)}>
      <Beetle class={css.rest} {...picture} />
      <Beetle class={css.part} {...picture} />
    </div>
  );
}
