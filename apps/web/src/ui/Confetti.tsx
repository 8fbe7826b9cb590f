import { colourClass } from '../art/look.ts';
import { memo } from '../platform/memo.tsx';
import * as css from './Confetti.module.css';

const SCRAPS = 60;

/** Multiples of an irrational number spread evenly from 0 to 1, and show no pattern. */
export const scatter = (index: number, root: number) => (index * Math.sqrt(root)) % 1;

/** A shower, or several, over the whole page. Taps go through it. */
export const Confetti = memo(({ showers = 1 }: { readonly showers?: number }) => (
  <div class={css.confetti} style={{ '--showers': showers }} aria-hidden="true">
    {Array.from({ length: SCRAPS }, (_, index) => (
      <i
        key={index}
        class={colourClass(index)}
        style={{
          '--x': scatter(index, 2),
          '--late': scatter(index, 3),
          '--sway': scatter(index, 7),
        }}
      />
    ))}
  </div>
));
