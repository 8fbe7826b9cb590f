import { completeParts, type PlayState, rulesOf, termsOfGame } from '@beetle/engine';
import type { ComponentChildren, FunctionComponent } from 'preact';
import { FramedBeetle, Sketches } from '../../art/Beetle.tsx';
import { lookClass } from '../../art/look.ts';
import { ending as words } from '../../i18n/compiled/ending.ts';
import { classes, type Placed } from '../../platform/classes.ts';
import { Name } from '../../room/Name.tsx';
import { useRoom } from '../../room/session.ts';
import * as css from './Frames.module.css';
import { pageFor, type Sitter, type Work } from './sitters.ts';

export interface WorkProps {
  readonly state: PlayState;
  readonly work: Work;
}

/** A beetle of any game, whole, by that game's rules and with all that was drawn on it. */
export function Artwork({ state, work }: WorkProps) {
  const sketch = pageFor(useRoom(), state, work)?.sketch;
  const rules = rulesOf(termsOfGame(state.lineups, work.game));
  return (
    <Sketches.Provider value={() => sketch}>
      <FramedBeetle still rules={rules} parts={completeParts(rules)} seat={work.artist} />
    </Sketches.Provider>
  );
}

/** What a drawing is called and who drew it, or with no name only who. */
export function Caption({ state, work, class: placed }: WorkProps & Placed) {
  const title = pageFor(useRoom(), state, work)?.name;
  const name = <Name state={state} seat={work.artist} />;
  return (
    <p class={classes(css.caption, placed)}>
      {title ? (
        <>
          <bdi translate={false}>{title}</bdi> <small class="line">{words.by({ name })}</small>
        </>
      ) : (
        name
      )}
    </p>
  );
}

interface FramesProps extends Placed {
  readonly state: PlayState;
  readonly sitters: readonly Sitter[];
  /** They are yet to be revealed, so the pictures are behind frosted glass and have no names. */
  readonly veiled?: boolean;
  /** In place of `Artwork`. */
  readonly Art?: FunctionComponent<WorkProps>;
  /** More for the foot of each frame. */
  readonly children?: (sitter: Sitter) => ComponentChildren;
}

/** Columns and rows that spread so many frames evenly over a tall screen, and over a wide one. */
function gridFor(count: number) {
  const tall = count < 2 ? 1 : count < 5 ? 2 : 3;
  const wideRows = count < 6 ? 1 : 2;
  return {
    '--tall': tall,
    '--tall-rows': Math.ceil(count / tall),
    '--wide': Math.ceil(count / wideRows),
    '--wide-rows': wideRows,
  };
}

/** Beetles side by side, as snapshots. */
export const Frames = ({
  state,
  sitters,
  veiled,
  Art = Artwork,
  children,
  class: placed,
}: FramesProps) => (
  <ul class={classes(css.frames, veiled && css.veiled, placed)} style={gridFor(sitters.length)}>
    {sitters.map((sitter) => (
      <li key={[sitter.game, sitter.beetle].join()} class={lookClass(sitter.artist)}>
        <Art state={state} work={sitter} />
        {veiled ? (
          <p class={css.caption}>
            <Name state={state} seat={sitter.artist} />
          </p>
        ) : (
          <Caption state={state} work={sitter} />
        )}
        <p class={css.honours}>
          {sitter.medals?.map((medal) => (
            <strong key={medal} class="medal">
              {medal}
            </strong>
          ))}
          {sitter.note}
        </p>
        {children?.(sitter)}
      </li>
    ))}
  </ul>
);
