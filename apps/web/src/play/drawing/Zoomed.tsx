import { SQUARE } from '@beetle/engine';
import type { ComponentChildren } from 'preact';
import type { Point } from '../../art/ink/curves.ts';
import * as css from './Zoomed.module.css';

/** A piece of the square. */
export interface Zoom extends Point {
  readonly side: number;
}

export const WHOLE: Zoom = { x: 0, y: 0, side: SQUARE };

interface ZoomedProps {
  readonly zoom: Zoom;
  /** Fills the square. */
  readonly children: ComponentChildren;
}

const percent = (share: number): string => `${share * 100}%`;

/** A piece of a picture, which fades out towards its edges so that nothing looks cut off. */
export const Zoomed = ({ zoom: { x, y, side }, children }: ZoomedProps) => (
  <div class={css.window} data-near={side < SQUARE || undefined}>
    <div
      style={{
        width: percent(SQUARE / side),
        translate: `${percent(-x / SQUARE)} ${percent(-y / SQUARE)}`,
      }}
    >
      {children}
    </div>
  </div>
);
