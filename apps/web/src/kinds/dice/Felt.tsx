import { MAX_DICE, type Throw } from '@beetle/engine';
import type { ComponentChildren } from 'preact';
import { useRef } from 'preact/hooks';
import { Die } from '../../art/Die.tsx';
import { dice as words } from '../../i18n/compiled/dice.ts';
import { classes } from '../../platform/classes.ts';
import { useMeasure } from '../../ui/measure.ts';
import * as css from './Felt.module.css';
import type { Holds } from './holds.ts';

const PLACES = Array.from({ length: MAX_DICE }, (_, index) => index);

/** Degrees. A die lands at a new angle each time, so a repeat looks new even without motion. */
const TILTS = [-8, 5, -3, 9, -6, 2, 7];

interface FeltProps {
  readonly count: number;
  readonly last: Throw | undefined;
  readonly held: readonly number[];
  /** Absent for someone who only looks on. */
  readonly holds: Holds | undefined;
}

/** The dice, as large as they fit. Spare ones wait unseen, so that they too tumble as they come. */
export function Felt(props: FeltProps) {
  return (
    <Baize {...useFit(props.count)}>
      <ul aria-label={words.tray}>
        {PLACES.map((index) => (
          <Place key={index} index={index} {...props} />
        ))}
      </ul>
    </Baize>
  );
}

interface BaizeProps extends Pick<ReturnType<typeof useFit>, 'area'> {
  readonly style: Readonly<Record<string, string | number>>;
  /** A list, whose items each take a place of `--wide` by `--side`. */
  readonly children: ComponentChildren;
}

export const Baize = ({ area, style, children }: BaizeProps) => (
  <div class={css.felt}>
    <div class={css.feltArea} ref={area} style={style}>
      {children}
    </div>
  </div>
);

function Place({ index, count, last, held, holds }: FeltProps & { readonly index: number }) {
  const thrownAt = useRef(-1);
  if (last && !last.held.includes(index)) thrownAt.current = last.n;
  const face = last?.faces[index] ?? null;
  const isHeld = held.includes(index);
  const tilt = isHeld ? 0 : TILTS[(thrownAt.current + 1 + index * 3) % TILTS.length];
  const label = face && (holds ? words.hold : words.die)({ place: index + 1, face });

  function toggle(event: MouseEvent & { currentTarget: HTMLElement }) {
    // After a tap or a click, Space should throw, not let go of this die.
    if (event.detail > 0) event.currentTarget.blur();
    holds?.toggle(index);
  }

  return (
    <li class={classes(css.place, isHeld && css.held)} hidden={index >= count}>
      <span class={css.die} style={{ '--tilt': `${tilt}deg` }}>
        <Die face={face} tumble={thrownAt.current} label={(!holds && label) || undefined} />
      </span>
      {isHeld && <span class={css.tag}>{words.held}</span>}
      {holds && label && (
        <button type="button" aria-label={label} aria-pressed={isHeld} onClick={toggle} />
      )}
    </li>
  );
}

/** The columns and the side in pixels that show this many squares largest, in even rows. */
function bestLayout(count: number, width: number, height: number) {
  const layouts = Array.from({ length: count }, (_, index) => {
    const rows = index + 1;
    const columns = Math.ceil(count / rows);
    return { columns, side: Math.floor(Math.min(width / columns, height / rows)) };
  });
  return layouts.reduce((best, layout) => (layout.side > best.side ? layout : best));
}

const sizeOf = ({ clientWidth: width, clientHeight: height }: HTMLElement) => ({ width, height });

/**
 * A ref for an element, and the places that fit it, each `shape` times as wide as it is high.
 * Safari 15 has no container units.
 */
export function useFit(count: number, shape = 1) {
  const [area, size] = useMeasure(sizeOf);
  const [width, height] = [(size?.width ?? 0) / shape, size?.height ?? 0];
  const { columns, side } = bestLayout(Math.max(1, count), width, height);
  return {
    area,
    style: { '--columns': columns, '--side': `${side}px`, '--wide': `${side * shape}px` },
  };
}
