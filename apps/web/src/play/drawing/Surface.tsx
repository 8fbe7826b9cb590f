import type { Stroke } from '@beetle/engine';
import type { ComponentChildren } from 'preact';
import { useId, useMemo, useRef } from 'preact/hooks';
import type { Finish } from '../../art/creature.ts';
import type { Point } from '../../art/ink/curves.ts';
import { inked, paintsOf, penFor } from '../../art/ink/Ink.tsx';
import { inkAlong, sizeOfNib } from '../../art/ink/nib.ts';
import { drawing as words } from '../../i18n/compiled/drawing.ts';
import { classes } from '../../platform/classes.ts';
import { useMeasure } from '../../ui/measure.ts';
import { usePen } from './pen.ts';
import { usePenKeys } from './pen-keys.ts';
import * as css from './Surface.module.css';
import type { Nib } from './strokes.ts';
import { WetInk } from './wet-ink.ts';
import { type Zoom, Zoomed } from './Zoomed.tsx';

interface SurfaceProps {
  readonly strokes: readonly Stroke[];
  readonly finish: Finish;
  readonly nib: Nib;
  readonly zoom: Zoom;
  /** Is given points on the square. */
  onStroke(path: readonly Point[]): void;
  onTakeBack(): void;
  /** Lies under the ink, and fills the square. */
  readonly children?: ComponentChildren;
}

const sideOf = ({ clientWidth, clientHeight }: HTMLElement) => Math.min(clientWidth, clientHeight);

/** A square of paper, as large as its room allows. */
export function Surface({
  strokes,
  finish,
  nib,
  zoom,
  onStroke,
  onTakeBack,
  children,
}: SurfaceProps) {
  const [frame, side] = useMeasure(sideOf);
  const [wet, help] = [useRef<HTMLCanvasElement>(null), useId()];
  const wetInk = useMemo(() => new WetInk(), []);
  const box = useRef<DOMRect | undefined>(undefined);
  const onSquare = ({ x, y }: Point) => ({ x: zoom.x + x * zoom.side, y: zoom.y + y * zoom.side });
  const size = sizeOfNib(finish.nib, nib.width);

  function fromWindow(path: readonly Point[]): Point[] {
    // Measuring at every move would make each wait for a layout.
    if (path.length === 1 || !box.current) box.current = pad.current?.getBoundingClientRect();
    const { x: left = 0, y: top = 0, width = 1 } = box.current ?? {};
    const share = (pixels: number) => Math.max(0, Math.min(1, pixels / width));
    return path.map(({ x, y }) => onSquare({ x: share(x - left), y: share(y - top) }));
  }
  const pad = usePen({
    // Written straight to the page, so that ink waits for no render.
    show: (path) => wet.current && wetInk.show(wet.current, fromWindow(path), size, zoom),
    keep: (path) => onStroke(fromWindow(path)),
    takeBack: onTakeBack,
  });
  const keys = usePenKeys((path) => onStroke(path.map(onSquare)));
  const dry = useMemo(() => inked(strokes, finish), [strokes, finish]);
  const pen = penFor(nib.colour, strokes, finish);
  const viewBox = `${zoom.x} ${zoom.y} ${zoom.side} ${zoom.side}`;
  return (
    <div ref={frame} class={css.room}>
      <div
        ref={pad}
        class={css.paper}
        style={{ width: `${side ?? 0}px`, '--x': keys.at.x, '--y': keys.at.y }}
        role="application"
        aria-label={words.pad}
        aria-describedby={help}
        // biome-ignore lint/a11y/noNoninteractiveTabindex: it is drawn on with the arrow keys.
        tabIndex={0}
        data-pad
        {...keys.handlers}
      >
        <Zoomed zoom={zoom}>{children}</Zoomed>
        <svg viewBox={viewBox} aria-hidden="true">
          <g style={paintsOf(finish)} data-strokes>
            {dry}
          </g>
          {keys.path.length > 0 && <path class={pen} d={inkAlong(keys.path.map(onSquare), size)} />}
        </svg>
        <canvas ref={wet} class={classes(css.wet, pen)} data-wet />
        <p id={help} class={css.help}>
          {words.keys}
        </p>
      </div>
      <p class="unseen" role="status">
        {keys.path.length > 0 ? words.penDown : words.strokes({ count: strokes.length })}
      </p>
    </div>
  );
}
