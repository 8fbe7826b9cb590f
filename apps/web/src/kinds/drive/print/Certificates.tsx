import {
  bestDrawn,
  type DriveState,
  type OwnAward,
  type SeatId,
  standingsOf,
} from '@beetle/engine';
import { lookClass } from '../../../art/look.ts';
import { awards } from '../../../i18n/compiled/awards.ts';
import { common } from '../../../i18n/compiled/common.ts';
import { print as words } from '../../../i18n/compiled/print.ts';
import { standings as standingsWords } from '../../../i18n/compiled/standings.ts';
import { dateOf } from '../../../i18n/date.ts';
import { classes } from '../../../platform/classes.ts';
import { DrawnBeetle } from '../../../play/drawing/Review.tsx';
import { Portrait } from '../../../play/result/Portrait.tsx';
import { PLACES, takersOf } from '../awards.ts';
import type { DriveProps } from '../props.ts';
import { earnedBy, isLeadOpen } from '../reasons.ts';
import { WholeName } from '../WholeName.tsx';
import { winnerWords } from '../winner-words.ts';
import * as css from './Certificates.module.css';
import { Page } from './Page.tsx';
import { playedAt } from './Sheet.tsx';

/** A prize that more than this share is no distinction, and not worth a page each. */
const MOST_BOOBIES = 4;

interface Honour {
  readonly seat: SeatId;
  readonly award: string;
  readonly reason?: string;
  readonly drawing?: { readonly game: number; readonly beetle: SeatId };
}

function honoursOf(state: DriveState, own: readonly OwnAward[]): Honour[] {
  const standings = standingsOf(state);
  const placed = PLACES.flatMap((award) =>
    takersOf(state, award, standings).map((row) => ({
      seat: row.seat,
      award: awards.names[award],
      reason: earnedBy(row, standings),
    })),
  );
  const drawn = (state.settings.drawing && !isLeadOpen(state) ? bestDrawn(state) : []).map(
    ({ seat, votes, game, beetle }) => ({
      seat,
      award: awards.names.drawn,
      reason: standingsWords.bestDrawnReason({ count: votes }),
      drawing: { game, beetle },
    }),
  );
  const boobies = takersOf(state, 'booby', standings).filter(
    (_, __, all) => all.length <= MOST_BOOBIES,
  );
  const last = boobies.map(({ seat }) => ({
    seat,
    award: awards.names.booby,
    reason: standingsWords.boobyReason,
  }));
  const shouted = standings
    .filter(({ wins }) => wins > 0)
    .map(({ seat, wins }) => ({
      seat,
      award: winnerWords(state).shouter,
      reason: standingsWords.gamesWon({ count: wins }),
    }));
  const given = own.flatMap(({ title, seats }) => seats.map((seat) => ({ seat, award: title })));
  return [...placed, ...given, ...drawn, ...last, ...shouted];
}

/** A page for each prize of a drive that is over. */
export const certificatesOf = (state: DriveState, own: readonly OwnAward[]) =>
  honoursOf(state, own).map((honour, index) => (
    <Certificate key={`${index} ${honour.seat}`} state={state} {...honour} />
  ));

const Certificate = ({ state, seat, award, reason, drawing }: DriveProps & Honour) => (
  <Page class={classes(css.certificate, lookClass(seat))}>
    <p dir="auto">{state.settings.title || common.product}</p>
    <h2 dir="auto" style={{ '--letters': award.length }}>
      {award}
    </h2>
    <div class={css.beetle}>
      {drawing ? (
        <DrawnBeetle passed state={state} {...drawing} />
      ) : (
        <Portrait state={state} seat={seat} />
      )}
    </div>
    <p class={css.winner}>
      <WholeName state={state} seat={seat} />
    </p>
    {reason && <p>{reason}</p>}
    <footer>
      <span>{dateOf(playedAt(state) ?? 0, 'long')}</span>
      <span>{words.signed}</span>
    </footer>
  </Page>
);
