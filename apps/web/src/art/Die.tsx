import type { Face } from '@beetle/engine';
import { useRef } from 'preact/hooks';
import type { Placed } from '../platform/classes.ts';
import { classes } from '../platform/classes.ts';
import { memo } from '../platform/memo.tsx';
import * as css from './Die.module.css';
import { Picture } from './Picture.tsx';

interface DieProps extends Placed {
  readonly face: Face | null;
  /** Any value that changes with each roll. */
  readonly tumble?: string | number;
  readonly label?: string;
}

/** Each face's pips, as cells of a 3 x 3 grid read row by row. */
const PIPS: Readonly<Record<Face, readonly number[]>> = {
  1: [4],
  2: [2, 6],
  3: [2, 4, 6],
  4: [0, 2, 6, 8],
  5: [0, 2, 4, 6, 8],
  6: [0, 2, 3, 5, 6, 8],
};
const PIP_GAP = 22;
const OUTLINE =
  'M-26-44Q0-46 26-44 43-43 44-26 45 0 44 24 43 41 26 42 0 43-26 42-43 41-44 24-45 0-44-26-43-43-26-44z';

/** How many times a value has changed since the first render. */
function useChanges(value: unknown): number {
  const seen = useRef({ value, changes: 0 });
  if (!Object.is(seen.current.value, value))
    seen.current = { value, changes: seen.current.changes + 1 };
  return seen.current.changes;
}

const pips = (face: Face) =>
  PIPS[face].map((cell) => (
    <circle
      key={cell}
      class={face === 1 ? classes(css.pip, css.ace) : css.pip}
      cx={((cell % 3) - 1) * PIP_GAP}
      cy={(Math.floor(cell / 3) - 1) * PIP_GAP - 2}
      r={face === 1 ? 13 : 8.5}
    />
  ));

/** A die showing a face, or waiting for its first roll. It is as wide as its container. */
export const Die = memo(({ face, tumble, label, class: placed }: DieProps) => {
  const rolls = useChanges(tumble);
  return (
    <Picture viewBox="-50 -50 100 100" data-face={face ?? undefined} class={placed} label={label}>
      {/* A new key makes a new element, which restarts the animation even in mid-tumble. */}
      <g key={rolls} class={rolls > 0 && face !== null ? css.tumble : undefined}>
        <path class={css.edge} d={OUTLINE} transform="translate(1 4)" />
        <path class={css.top} d={OUTLINE} />
        <path
          class={css.shade}
          d="M42-20Q43 2 42 24 41 39 26 40 0 41-24 40 10 38 24 35 36 33 38 22z"
        />
        {face === null ? (
          <path class={css.query} d="M-13-14C-13-30 14-30 14-14 14-4 0-4 0 7M0 22v.1" />
        ) : (
          pips(face)
        )}
      </g>
    </Picture>
  );
});
