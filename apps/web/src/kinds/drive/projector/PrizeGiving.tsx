import { type Award, bestDrawn, type SeatId } from '@beetle/engine';
import { useLayoutEffect, useState } from 'preact/hooks';
import { lookClass } from '../../../art/look.ts';
import { awards as words } from '../../../i18n/compiled/awards.ts';
import { projector } from '../../../i18n/compiled/projector.ts';
import { standings as standingsWords } from '../../../i18n/compiled/standings.ts';
import { terms } from '../../../i18n/compiled/terms.ts';
import { classes } from '../../../platform/classes.ts';
import { cue } from '../../../platform/sound/cues.ts';
import { DrawnBeetle } from '../../../play/drawing/Review.tsx';
import { Portrait } from '../../../play/Portrait.tsx';
import type { DriveProps } from '../../../play/props.ts';
import { Name } from '../../../room/Name.tsx';
import { Confetti } from '../../../ui/Confetti.tsx';
import { Icon } from '../../../ui/Icon.tsx';
import { awardAfter, takersOf } from '../awards.ts';
import { Finale, Winners } from './Finale.tsx';
import * as hallCss from './hall.module.css';
import * as css from './PrizeGiving.module.css';

/** More who share a prize than this are counted, and not shown. */
const MOST_SHOWN = 6;

/** One award at a time, as the organiser calls for it. Its own button moves only this screen on. */
export function PrizeGiving({ state }: DriveProps) {
  const [ahead, setAhead] = useState<{ of: string; award: Award }>();
  const award = ahead?.of === state.award ? ahead.award : state.award;
  const next = awardAfter(state, award);
  useLayoutEffect(() => void (award !== 'none' && award !== 'all' && cue('win')), [award]);
  useLayoutEffect(() => setAhead(undefined), [state.award]);
  if (award === 'all' || !next) return <Finale state={state} />;
  return (
    <main class={classes(hallCss.hall, css.giving)}>
      <div class={classes('look-2', hallCss.bar)}>
        <h1>{projector.awards}</h1>
        <button
          type="button"
          class="button small"
          onClick={() => setAhead({ of: state.award, award: next })}
        >
          {words.nextHere}
          <Icon name="next" />
        </button>
      </div>
      <div class={css.stage} aria-live="polite">
        {award === 'none' && <Curtain state={state} />}
        {award === 'winners' && (
          <Winners class={css.winners} state={state} width={14} height={3.2} />
        )}
        {award !== 'none' && award !== 'winners' && (
          <Prize key={award} state={state} award={award} />
        )}
      </div>
    </main>
  );
}

const Curtain = ({ state }: DriveProps) => (
  <section class={classes('card look-2', css.prize, css.curtain)}>
    <Icon name="crown" />
    <h2 dir="auto">{state.settings.title || words.ceremony}</h2>
    <p>{words.drumRoll}</p>
  </section>
);

interface Taker {
  readonly seat: SeatId;
  /** For the best drawn: which drawing. */
  readonly drawing?: { readonly game: number; readonly beetle: SeatId };
}

function prizeOf({ state, award }: PrizeProps): { takers: Taker[]; reason: string } {
  if (award === 'drawn') {
    const best = bestDrawn(state);
    const takers = best.map(({ seat, game, beetle }) => ({ seat, drawing: { game, beetle } }));
    return { takers, reason: standingsWords.bestDrawnReason({ count: best[0]?.votes ?? 0 }) };
  }
  const takers = takersOf(state, award);
  return { takers, reason: terms.points({ count: takers[0]?.total ?? 0 }) };
}

interface PrizeProps extends DriveProps {
  readonly award: Award;
}

function Prize({ state, award }: PrizeProps) {
  const { takers, reason } = prizeOf({ state, award });
  const shown = takers.slice(0, MOST_SHOWN);
  return (
    <section class={classes('card', css.prize, lookClass(shown[0]?.seat ?? 1))}>
      <h2>
        {award === 'first'
          ? standingsWords.champions({ count: takers.length })
          : words.names[award]}
      </h2>
      <ul style={{ '--count': shown.length }}>
        {shown.map(({ seat, drawing }) => (
          <li key={seat} class={lookClass(seat)}>
            {drawing ? (
              <DrawnBeetle passed state={state} {...drawing} />
            ) : (
              <Portrait state={state} seat={seat} />
            )}
            <Name state={state} seat={seat} />
          </li>
        ))}
      </ul>
      <p>
        {takers.length > shown.length &&
          `${standingsWords.more({ count: takers.length - shown.length })} · `}
        {reason}
      </p>
      {award !== 'booby' && <Confetti />}
    </section>
  );
}
