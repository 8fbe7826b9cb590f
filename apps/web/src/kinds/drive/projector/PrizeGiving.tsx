import { bestDrawn, type SeatId, standingsOf } from '@beetle/engine';
import { useLayoutEffect, useState } from 'preact/hooks';
import { lookClass, useApart } from '../../../art/look.ts';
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
import {
  ownAwardsOf,
  PLACES,
  podiumOf,
  type Slide,
  slideAfter,
  slideOf,
  takersOf,
} from '../awards.ts';
import { useIsGiving } from '../prize-giving.ts';
import type { DriveProps } from '../props.ts';
import { earnedBy, isPartedByWins } from '../reasons.ts';
import { SlideName } from '../SlideName.tsx';
import { teamNames, teamsPlaced } from '../teams/prizes.tsx';
import { earnedByTeam } from '../teams/TeamRow.tsx';
import { WholeName } from '../WholeName.tsx';
import { Champion } from './Champion.tsx';
import { Finale, Winners } from './Finale.tsx';
import * as hallCss from './hall.module.css';
import { PagedList } from './PagedList.tsx';
import * as css from './PrizeGiving.module.css';

/** More who share a prize than this are counted, and not shown. */
const MOST_SHOWN = 6;

/** One award at a time, as a host calls for it: from the desk, or on this screen if it is theirs. */
export function PrizeGiving({ state }: DriveProps) {
  const [slide, next] = [slideOf(state), slideAfter(state)];
  const step = JSON.stringify(slide);
  const giving = useIsGiving(state);
  const desk = useDesk();
  const [skippedAt, skip] = useState<string>();
  useLayoutEffect(() => announce(slide), [step]);
  if (!next || (skippedAt === step && !giving)) return <Finale state={state} />;
  return (
    <main class={classes(hallCss.hall, css.giving)}>
      <div class={classes('look-2', hallCss.bar)}>
        <h1>{projector.awards}</h1>
        {desk?.view.you.host ? (
          <NextButton desk={desk} slide={next} />
        ) : giving ? (
          <p>{words.fromDesk}</p>
        ) : (
          <button type="button" class="button small" onClick={() => skip(step)}>
            {words.showAll}
          </button>
        )}
      </div>
      <div class={css.stage} aria-live="polite">
        <OnStage key={step} state={state} slide={slide} />
      </div>
    </main>
  );
}

/** The whole fanfare is kept for the champion. */
function announce({ award }: Slide): void {
  if (award !== 'none' && award !== 'all') cue(award === 'first' ? 'win' : 'shout');
}

function OnStage({ state, slide }: PrizeProps) {
  const { award } = slide;
  // A place looks here as it will on the podium.
  useApart(PLACES.some((place) => place === award) ? podiumOf(state) : []);
  if (award === 'none') return <Curtain state={state} />;
  if (award === 'first') return <Champion state={state} />;
  if (award === 'winners')
    return <Winners class={css.winners} state={state} width={17} height={4.4} />;
  return <Prize state={state} slide={slide} />;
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

function NextButton({ desk, slide }: { readonly desk: RoomSession; readonly slide: Slide }) {
  const online = desk.view.status === 'online';
  // The second half of a double click would give an award away unseen.
  const show = ({ detail }: MouseEvent) => detail < 2 && desk.act({ type: 'show-award', ...slide });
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

function prizeOf({ state, slide: { award, title } }: PrizeProps): {
  takers: Taker[];
  reason: string;
  parted?: boolean;
} {
  if (award === 'own') {
    const seats = ownAwardsOf(state).find((each) => each.title === title)?.seats ?? [];
    return { takers: seats.map((seat) => ({ seat })), reason: '' };
  }
  if (award === 'team') {
    const teams = teamsPlaced(state, 1);
    const takers = teams.flatMap(({ players }) => players.map((seat) => ({ seat })));
    return { takers, reason: teams[0] ? earnedByTeam(teams[0]) : '' };
  }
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
  readonly slide: Slide;
}

function Prize({ state, slide }: PrizeProps) {
  const { takers, reason, parted } = prizeOf({ state, slide });
  if (slide.award === 'own' && takers.length > MOST_SHOWN)
    return <Roll state={state} title={slide.title} takers={takers} />;
  const shown = takers.slice(0, MOST_SHOWN);
  const more =
    takers.length > shown.length && standingsWords.more({ count: takers.length - shown.length });
  return (
    <section class={classes('card', css.prize, lookClass(shown[0]?.seat ?? 1))}>
      <h2 style={{ '--letters': slide.title?.length ?? 1 }}>
        <SlideName {...slide} />
      </h2>
      {slide.award === 'team' && <p class={css.team}>{teamNames(teamsPlaced(state, 1))}</p>}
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
      <p>{[more, reason].filter(Boolean).join(' · ')}</p>
      {parted && <p class={css.tieBreak}>{standingsWords.tieBreak}</p>}
      {slide.award !== 'booby' && <Confetti />}
    </section>
  );
}

/** The organiser picked each of them, so each is named, however many pages that takes. */
function Roll({ state, title, takers }: DriveProps & { title: string; takers: Taker[] }) {
  const draw = ({ seat }: Taker) => (
    <li key={seat} class={classes(css.named, lookClass(seat))}>
      <Portrait state={state} seat={seat} />
      <p>
        <WholeName state={state} seat={seat} />
      </p>
    </li>
  );
  const layouts = [{ width: 17, height: 4.4, draw }] as const;
  return (
    <PagedList
      class={classes(css.winners, css.roll)}
      title={title}
      items={takers}
      layouts={layouts}
    />
  );
}
