import type { Stroke } from '@beetle/engine';
import type { ComponentChildren } from 'preact';
import { useRef, useState } from 'preact/hooks';
import type { Finish } from '../../art/creature.ts';
import { drawing as words } from '../../i18n/compiled/drawing.ts';
import { Colours, FillButton, Tool, Widths } from './Pens.tsx';
import * as css from './Sketchpad.module.css';
import { Surface } from './Surface.tsx';
import { type Nib, withStroke } from './strokes.ts';
import { WHOLE, type Zoom } from './Zoomed.tsx';

interface SketchpadProps {
  readonly strokes: readonly Stroke[];
  /** Returning false forgets the earlier states, so that undo takes back the last stroke. */
  onChange(strokes: readonly Stroke[]): unknown;
  readonly finish: Finish;
  readonly zoom?: Zoom;
  /** More of `Tool`, to go before the rubber. */
  readonly tools?: ComponentChildren;
  /** Lies under the ink, and fills the square. */
  readonly children?: ComponentChildren;
}

/** Paper and pens: strokes in, and strokes out. It fills the flex column that it is in. Key it by what is drawn. */
export function Sketchpad({
  strokes,
  onChange,
  finish,
  zoom = WHOLE,
  tools,
  children,
}: SketchpadProps) {
  const [nib, setNib] = useState<Nib>({
    colour: 0,
    width: 1,
    fill: finish.isPatterned ? 'pattern' : 'plain',
  });
  const pens = { nib, finish, onChange: (change: Partial<Nib>) => setNib({ ...nib, ...change }) };
  const { change, undo } = useUndo(strokes, onChange);
  return (
    // biome-ignore lint/a11y/noStaticElementInteractions: it hears a shortcut from the controls within.
    <div class={css.sketchpad} onKeyDown={(event) => isUndo(event) && undo()}>
      <Surface
        strokes={strokes}
        finish={finish}
        nib={nib}
        zoom={zoom}
        onStroke={(path) => change((now) => withStroke(now, nib, path))}
        onTakeBack={undo}
      >
        {children}
      </Surface>
      <div class={css.box}>
        <Colours {...pens} />
        <div class={css.tools}>
          <Widths {...pens} />
          <FillButton {...pens} />
          {tools}
          <Tool icon="rub" label={words.rubOut} onPress={() => change(() => [])} />
          <Tool icon="undo" label={words.undo} onPress={undo} />
        </div>
      </div>
    </div>
  );
}

const isUndo = ({ key, ctrlKey, metaKey }: KeyboardEvent) => key === 'z' && (ctrlKey || metaKey);

type Part = readonly Stroke[];

/** Undo takes back the last change, or with none to remember, the last stroke. */
function useUndo(strokes: Part, onChange: SketchpadProps['onChange']) {
  const earlier = useRef<Part[]>([]);
  // Two changes can come before the next render.
  const now = useRef(strokes);
  now.current = strokes;
  function set(next: Part): void {
    if (next.length + now.current.length === 0) return;
    now.current = next;
    if (onChange(next) === false) earlier.current = [];
  }
  return {
    change(edit: (strokes: Part) => Part): void {
      const next = edit(now.current);
      if (next.length + now.current.length > 0) earlier.current.push(now.current);
      set(next);
    },
    undo: () => set(earlier.current.pop() ?? now.current.slice(0, -1)),
  };
}
