import { exhibitsIn, rulesOf, SQUARE, type TableState } from '@beetle/engine';
import { useLayoutEffect, useMemo, useState } from 'preact/hooks';
import { Beetle } from '../../../art/Beetle.tsx';
import { type Strokes, sketchOf } from '../../../art/ink/Ink.tsx';
import { lookClass } from '../../../art/look.ts';
import { ending as words } from '../../../i18n/compiled/ending.ts';
import { classes } from '../../../platform/classes.ts';
import { cue } from '../../../platform/sound/cues.ts';
import { Verdict } from '../../../play/drawing/Review.tsx';
import { drawnSoFar } from '../../../play/ending/drawing-in.ts';
import { Caption } from '../../../play/ending/Frames.tsx';
import { pageFor, type Work, worksOf } from '../../../play/ending/sitters.ts';
import { useRoom } from '../../../room/session.ts';
import { Icon } from '../../../ui/Icon.tsx';
import type { GameProps } from '../props.ts';
import * as css from './Reveal.module.css';
import * as sceneCss from './scene.module.css';

/** The empty stage, and then the drawing. The rest of a step is for looking at it. */
const HUSH_MS = 400;
const DRAWING_MS = 3200;

const NO_STROKES: Strokes = new Map();

/** One drawing at a time. One that a host hides leaves the stage at once. */
export function Reveal({ state, game }: GameProps) {
  const room = useRoom();
  const exhibits = exhibitsIn(state);
  const seen = state.ending.revealed.filter((beetle) => exhibits.includes(beetle));
  const works = worksOf(state, game.number, exhibits);
  // Fetched now, so that each is here before its turn.
  for (const each of works) pageFor(room, state, each);
  const work = works.find(({ beetle }) => beetle === state.ending.revealed.at(-1));
  return (
    <section class={sceneCss.scene}>
      <h2>{words.reveal({ number: Math.max(1, seen.length), count: exhibits.length })}</h2>
      {work && <Spotlight key={work.beetle} state={state} game={game} work={work} />}
    </section>
  );
}

function Spotlight({ state, game, work }: GameProps & { readonly work: Work }) {
  const all = pageFor(useRoom(), state, work)?.strokes ?? NO_STROKES;
  const share = useShareDrawn(state);
  const rules = rulesOf(game);
  const { parts, strokes, pen } = useMemo(() => drawnSoFar(rules, all, share), [all, share]);
  const sketch = useMemo(() => sketchOf(strokes, undefined, true), [strokes]);
  const isWhole = share >= 1;
  useLayoutEffect(() => void (isWhole && cue('gain')), [isWhole]);
  const percent = (along: number) => `${(along / SQUARE) * 100}%`;
  return (
    <div class={classes('card', css.spotlight, isWhole && css.whole, lookClass(work.artist))}>
      <div class={css.room}>
        <div>
          <div class={css.square}>
            <Beetle rules={rules} parts={parts} seat={work.artist} sketch={sketch} />
            {pen && (
              <span class={css.pen} style={{ left: percent(pen.x), top: percent(pen.y) }} dir="ltr">
                <Icon name="pencil" />
              </span>
            )}
          </div>
        </div>
      </div>
      <Caption class={css.caption} state={state} work={work} />
      <div class={css.verdict}>
        <Verdict state={state} game={game.number} beetle={work.beetle} />
      </div>
    </div>
  );
}

/** How much has been drawn, from 0 to 1. It goes by the room's clock, so every screen is at the same stroke. */
function useShareDrawn({ ending: { since } }: TableState): number {
  const room = useRoom();
  const [, redraw] = useState({});
  const isStill = matchMedia('(prefers-reduced-motion: reduce)').matches;
  const elapsed = room.serverNow() - since - HUSH_MS;
  const share = isStill ? 1 : Math.min(1, Math.max(0, elapsed / DRAWING_MS));
  useLayoutEffect(() => {
    if (share >= 1) return;
    const frame = requestAnimationFrame(() => redraw({}));
    return () => cancelAnimationFrame(frame);
  });
  return share;
}
