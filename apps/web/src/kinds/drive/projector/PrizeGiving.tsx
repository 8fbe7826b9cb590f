import { type Award, bestDrawn, type SeatId, standingsOf } from '@beetle/engine';
import { useLayoutEffect, useState } from 'preact/hooks';
import { lookClass } from '../../../art/look.ts';
import { awards as words } from '../../../i18n/compiled/awards.ts';
import { projector } from '../../../i18n/compiled/projector.ts';
import { standings as standingsWords } from '../../../i18n/compiled/standings.ts';
import { classes } from '../../../platform/classes.ts';
import { cue } from '../../../platform/sound/cues.ts';
import { DrawnBeetle } from '../../../play/drawing/Review.tsx';
import { Portrait } from '../../../play/result/Portrait.tsx';
import { isHostOf } from '../../../room/known-rooms.ts';
import { RoomSession, useRoom } from '../../../room/session.ts';
import { tokenFor } from '../../../room/tokens.ts';
import { Confetti } from '../../../ui/Confetti.tsx';
import { Icon } from '../../../ui/Icon.tsx';
import { awardAfter, takersOf } from '../awards.ts';
import { useIsGiving } from '../prize-giving.ts';
import type { DriveProps } from '../props.ts';
import { earnedBy, isPartedByWins } from '../reasons.ts';
import { WholeName } from '../WholeName.tsx';
import { Finale, Winners } from './Finale.tsx';
import * as hallCss from './hall.module.css';
import * as css from './PrizeGiving.module.css';

/** More who share a prize than this are counted, and not shown. */
const MOST_SHOWN = 6;

/** One award at a time, as a host calls for it: from the desk, or on this screen if it is theirs. */
export function PrizeGiving({ state }: DriveProps) {
  const { award } = state;
  const next = awardAfter(state, award);
  const giving = useIsGiving(state);
  const desk = useDesk();
  const [skippedAt, skip] = useState<string>();
  useLayoutEffect(() => void (award !== 'none' && award !== 'all' && cue('win')), [award]);
  if (award === 'all' || !next || (skippedAt === award && !giving)) return <Finale state={state} />;
  return (
    <main class={classes(hallCss.hall, css.giving)}>
      <div class={classes('look-2', hallCss.bar)}>
        <h1>{projector.awards}</h1>
        {desk?.view.you.host ? (
          <NextButton desk={desk} award={next} />
        ) : giving ? (
          <p>{words.fromDesk}</p>
        ) : (
          <button type="button" class="button small" onClick={() => skip(award)}>
            {words.showAll}
          </button>
        )}
      </div>
      <div class={css.stage} aria-live="polite">
        {award === 'none' && <Curtain state={state} />}
        {award === 'winners' && (
          <Winners class={css.winners} state={state} width={17} height={4.4} />
        )}
        {award !== 'none' && award !== 'winners' && (
          <Prize key={award} state={state} award={award} />
        )}
      </div>
    </main>
  );
}

/** A page that watches can send nothing, so a host's has a second link to the room for as long as it gives prizes. */
function useDesk(): RoomSession | undefined {
  const { code, onDevice } = useRoom();
  const hosts = onDevice || isHostOf(code);
  const [desk, setDesk] = useState<RoomSession>();
  useLayoutEffect(() => {
    const opened = hosts ? new RoomSession(code, { token: tokenFor(code) }) : undefined;
    setDesk(opened);
    return () => opened?.close();
  }, [code, hosts]);
  return desk;
}

function NextButton({ desk, award }: { readonly desk: RoomSession; readonly award: Award }) {
  const online = desk.view.status === 'online';
  // The second half of a double click would give an award away unseen.
  const show = ({ detail }: MouseEvent) => detail < 2 && desk.act({ type: 'show-award', award });
  return (
    <button type="button" class="button small" disabled={!online} onClick={show}>
      {words.nextHere}
      <Icon name="next" />
    </button>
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

function prizeOf({ state, award }: PrizeProps): {
  takers: Taker[];
  reason: string;
  parted?: boolean;
} {
  if (award === 'drawn') {
    const best = bestDrawn(state);
    const takers = best.map(({ seat, game, beetle }) => ({ seat, drawing: { game, beetle } }));
    return { takers, reason: standingsWords.bestDrawnReason({ count: best[0]?.votes ?? 0 }) };
  }
  const standings = standingsOf(state);
  const takers = takersOf(state, award, standings);
  const [first] = takers;
  if (!first) return { takers, reason: '' };
  return { takers, reason: earnedBy(first, standings), parted: isPartedByWins(first, standings) };
}

interface PrizeProps extends DriveProps {
  readonly award: Award;
}

function Prize({ state, award }: PrizeProps) {
  const { takers, reason, parted } = prizeOf({ state, award });
  const shown = takers.slice(0, MOST_SHOWN);
  return (
    <section class={classes('card', css.prize, lookClass(shown[0]?.seat ?? 1))}>
      <h2>
        {award === 'first'
          ? standingsWords.champions({ count: takers.length })
          : words.names[award]}
      </h2>
      <ul
        style={{
          '--count': shown.length,
          '--columns': shown.length === 4 ? 2 : Math.min(shown.length, 3),
        }}
      >
        {shown.map(({ seat, drawing }) => (
          <li key={seat} class={lookClass(seat)}>
            {drawing ? (
              <DrawnBeetle passed state={state} {...drawing} />
            ) : (
              <Portrait state={state} seat={seat} />
            )}
            <WholeName state={state} seat={seat} />
          </li>
        ))}
      </ul>
      <p>
        {takers.length > shown.length &&
          `${standingsWords.more({ count: takers.length - shown.length })} · `}
        {reason}
      </p>
      {parted && <p class={css.tieBreak}>{standingsWords.tieBreak}</p>}
      {award !== 'booby' && <Confetti />}
    </section>
  );
}
