import {
  type Face,
  type Look,
  MAX_PICTURE_LENGTH,
  pictureOf,
  type Stroke,
  strokesIn,
} from '@beetle/engine';
import { useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import { finishFor } from '../../art/finish.ts';
import { houseRules as words } from '../../i18n/compiled/houseRules.ts';
import { ErrorLine } from '../../ui/Message.tsx';
import { Sketchpad } from '../drawing/Sketchpad.tsx';
import { simplified } from '../drawing/strokes.ts';
import type { Draft } from './draft.ts';
import * as css from './editor.module.css';

/** Of the square's thousand. Past this, a picture would no longer look like what was drawn. */
const MOST_TOLERANCE = 20;

const fits = (strokes: readonly Stroke[]) => pictureOf(strokes).length <= MAX_PICTURE_LENGTH;

interface PartPictureProps {
  readonly draft: Draft;
  readonly face: Face;
  readonly look: Look;
  onDone(): void;
}

/** Paper and pens, for the picture of one part of an own creature. */
export function PartPicture({ draft: { rules, change }, face, look, onDone }: PartPictureProps) {
  const { picture, ...row } = rules[face];
  const strokes = useMemo(() => strokesIn(picture), [picture]);
  const finish = useMemo(() => finishFor(undefined, look), []);
  // Each refusal is a new value, so that the pad is given its strokes afresh.
  const [refused, setRefused] = useState<readonly Stroke[] | null>(null);
  const title = useRef<HTMLHeadingElement>(null);
  useLayoutEffect(() => title.current?.focus(), []);
  function keep(drawn: readonly Stroke[]): boolean {
    const kept = simplified(drawn, fits, MOST_TOLERANCE);
    setRefused(fits(kept) ? null : kept);
    if (!fits(kept)) return false;
    change({ ...rules, [face]: kept.length > 0 ? { ...row, picture: pictureOf(kept) } : row });
    return true;
  }
  return (
    <div class={css.easel}>
      <div class={css.easelHead}>
        <h3 ref={title} tabIndex={-1}>
          <bdi>{row.label || words.row({ face })}</bdi>
        </h3>
        <button type="button" class="button primary" onClick={onDone}>
          {words.done}
        </button>
      </div>
      <Sketchpad strokes={strokes} onChange={keep} finish={finish} />
      <ErrorLine>{refused && words.own.full}</ErrorLine>
    </div>
  );
}
