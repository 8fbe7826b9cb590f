import { type Look, type Rule, SQUARE, type Stroke, strokesIn } from '@beetle/engine';
import { finishFor } from '../finish.ts';
import { sketchOf } from '../ink/Ink.tsx';
import { SQUARE_BOX } from '../shapes.ts';
import { Label } from './Label.tsx';

interface EmblemProps {
  readonly rule: Rule;
  readonly look: Look;
  readonly radius: number;
}

/** What stands for a part, within a circle around the origin: the host's picture of it, or else its label. */
export function Emblem({ rule, look, radius }: EmblemProps) {
  const strokes = strokesIn(rule.picture);
  if (strokes.length === 0) return <Label text={rule.label ?? ''} radius={radius} />;
  return (
    <g transform={fitting(strokes, radius)}>
      {sketchOf(new Map([[rule.part, strokes]])).draw(
        rule.part,
        '',
        true,
        finishFor(undefined, look),
      )}
    </g>
  );
}

/** Room for the width of the line, which also stops a dot from filling the circle. */
const MARGIN = 30;

/** The transform that brings a drawing from wherever it is in the creature's square into the circle. */
function fitting(strokes: readonly Stroke[], radius: number): string {
  const all = strokes.flatMap(({ points }) => points);
  const [xs, ys] = [all.filter((_, at) => at % 2 === 0), all.filter((_, at) => at % 2 === 1)];
  const [x, y] = [middleOf(xs), middleOf(ys)];
  const reach = Math.max(...xs.map((each, at) => Math.hypot(each - x, (ys[at] ?? y) - y))) + MARGIN;
  const unit = SQUARE_BOX.side / SQUARE;
  return `scale(${radius / reach / unit}) translate(${-SQUARE_BOX.x - x * unit} ${-SQUARE_BOX.y - y * unit})`;
}

const middleOf = (values: readonly number[]) => (Math.min(...values) + Math.max(...values)) / 2;
