import { bestDrawn, type SeatId, type Standing } from '@beetle/engine';
import { lookClass, useApart } from '../../art/look.ts';
import { lobby } from '../../i18n/compiled/lobby.ts';
import { standings as words } from '../../i18n/compiled/standings.ts';
import { terms } from '../../i18n/compiled/terms.ts';
import { classes, type Placed } from '../../platform/classes.ts';
import { DrawnBeetle, Verdict } from '../../play/drawing/Review.tsx';
import { Portrait } from '../../play/result/Portrait.tsx';
import { nameOf } from '../../room/Name.tsx';
import { useRoom } from '../../room/session.ts';
import { PLACES, podiumOf, takersOf } from './awards.ts';
import * as metalCss from './metal.module.css';
import * as css from './Prizes.module.css';
import { useOwnAwards } from './prize-giving.ts';
import type { DriveProps } from './props.ts';
import { isPartedByWins } from './reasons.ts';
import { WholeName } from './WholeName.tsx';

/** The most who are named for one shared prize. The ranking has the rest. */
const MOST_NAMED = 6;
/** The most whose beetles are shown, and who are named of a larger tie. */
const MOST_DRAWN = 3;
/** A tie whose names are longer than this together is a large one, however few share it. */
const MOST_LETTERS = 72;

interface PrizeProps extends DriveProps, Placed {
  /** Sized for a projector. */
  readonly grand?: boolean;
  readonly standings: Standing[];
}

/** The first three ranks. A tie shares a step, and leaves out the steps that it uses up. */
export function Podium({ state, standings, grand, class: placed }: PrizeProps) {
  const steps = PLACES.map((award) => takersOf(state, award, standings));
  useApart(podiumOf(state, standings));
  const parted = steps.some(([first]) => first && isPartedByWins(first, standings));
  return (
    <div class={classes(css.places, grand && css.grand, placed)}>
      <ol class={css.podium} aria-label={words.podium}>
        {steps.map((level, index) => (
          <Step key={index} state={state} standings={standings} level={level} />
        ))}
      </ol>
      {parted && <p class={css.tieBreak}>{words.tieBreak}</p>}
    </div>
  );
}

function Step({ state, standings, level }: PrizeProps & { readonly level: Standing[] }) {
  const [first] = level;
  if (!first) return null;
  const { rank, total, wins } = first;
  return (
    <li class={css.step} data-rank={rank}>
      <Holders state={state} seats={level.map(({ seat }) => seat)} />
      <p class={classes(css.block, metalCss.metal)} data-rank={rank}>
        <strong>
          {rank === 1 ? words.champions({ count: level.length }) : lobby.place({ place: rank })}
        </strong>{' '}
        {terms.points({ count: total })}
        {isPartedByWins(first, standings) && <small> {words.gamesWon({ count: wins })}</small>}
      </p>
    </li>
  );
}

export function BoobyPrize({ state, standings, grand, class: placed }: PrizeProps) {
  const last = takersOf(state, 'booby', standings);
  if (last.length === 0) return null;
  return (
    <section class={classes('card', css.booby, grand && css.grand, placed)}>
      <div>
        <h2>{terms.booby}</h2>
        <p>
          {last[0]?.rank === standings[standings.length - 1]?.rank
            ? words.boobyReason
            : words.boobyAmongRegulars}
        </p>
      </div>
      <Holders state={state} seats={last.map(({ seat }) => seat)} />
    </section>
  );
}

/** For the most votes over the whole drive. Only a host sees a drawing that no host has passed. */
export function BestDrawnPrize({ state, grand, class: placed }: Omit<PrizeProps, 'standings'>) {
  const { host } = useRoom().view.you;
  const best = state.settings.drawing ? bestDrawn(state) : [];
  if (!best[0]) return null;
  const named = (host && !grand) || best.length <= MOST_NAMED ? best : best.slice(0, MOST_DRAWN);
  return (
    <section class={classes('card', css.booby, grand && css.grand, placed)}>
      <div>
        <h2>{words.bestDrawn}</h2>
        <p>{words.bestDrawnReason({ count: best[0].votes })}</p>
      </div>
      <div class={classes(css.holders, best.length > 1 && css.tied)}>
        <div class={css.beetles}>
          {named.map(({ game, beetle }) => (
            <DrawnBeetle key={beetle} state={state} game={game} beetle={beetle} passed={!host} />
          ))}
        </div>
        <ul>
          {named.map(({ seat, game, beetle }) => (
            <li key={seat} class={lookClass(seat)}>
              <WholeName state={state} seat={seat} />
              <Verdict state={state} game={game} beetle={beetle} />
            </li>
          ))}
          {best.length > named.length && (
            <li>{words.more({ count: best.length - named.length })}</li>
          )}
        </ul>
      </div>
    </section>
  );
}

/** The organiser's own awards. No ranking has the rest of their winners, so all are named. */
export function OwnPrizes({ state }: DriveProps) {
  const cards = useOwnAwards(state).map(({ title, seats }) => (
    <section key={title} class={classes('card', css.booby, css.own)}>
      <h2>
        <bdi translate={false}>{title}</bdi>
      </h2>
      <Holders all state={state} seats={seats} />
    </section>
  ));
  return <>{cards}</>;
}

export function GameWinner({ state, index }: DriveProps & { readonly index: number }) {
  const winner = state.results[index]?.winner;
  return (
    <li class={classes(css.gameWinner, winner && lookClass(winner.seat))}>
      <small>{terms.game({ number: index + 1 })}</small>{' '}
      {winner ? <WholeName state={state} seat={winner.seat} /> : terms.noWinner}
    </li>
  );
}

interface HoldersProps extends DriveProps {
  readonly seats: readonly SeatId[];
  /** However many they are. */
  readonly all?: boolean;
}

/** Those of a tie for whom a small projector has room. */
function namedOf({ state, seats }: HoldersProps): readonly SeatId[] {
  const lettersOf = (some: readonly SeatId[]) =>
    some.map((seat) => nameOf(state, seat)).join('').length;
  if (seats.length <= MOST_NAMED && lettersOf(seats) <= MOST_LETTERS) return seats;
  const few = seats.slice(0, MOST_DRAWN);
  // The count of the others takes a line too.
  return lettersOf(few) < MOST_LETTERS ? few : few.slice(0, -1);
}

function Holders({ state, seats, all }: HoldersProps) {
  const named = all ? seats : namedOf({ state, seats });
  const others = seats.length - named.length;
  return (
    <div class={classes(css.holders, seats.length > 1 && css.tied)}>
      <div class={css.beetles}>
        {named.slice(0, MOST_DRAWN).map((seat) => (
          <Portrait key={seat} state={state} seat={seat} />
        ))}
      </div>
      <ul>
        {named.map((seat) => (
          <li key={seat} class={lookClass(seat)}>
            <WholeName state={state} seat={seat} />
          </li>
        ))}
        {others > 0 && <li>{words.more({ count: others })}</li>}
      </ul>
    </div>
  );
}
