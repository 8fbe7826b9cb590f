import { bestDrawn, type DriveState, rulesOf, type SeatId, standingsOf } from '@beetle/engine';
import { lookClass } from '../../../art/look.ts';
import { WholeBeetle } from '../../../art/WholeBeetle.tsx';
import { awards } from '../../../i18n/compiled/awards.ts';
import { common } from '../../../i18n/compiled/common.ts';
import { print as words } from '../../../i18n/compiled/print.ts';
import { standings as standingsWords } from '../../../i18n/compiled/standings.ts';
import { terms } from '../../../i18n/compiled/terms.ts';
import { classes } from '../../../platform/classes.ts';
import { DrawnBeetle } from '../../../play/drawing/Review.tsx';
import type { DriveProps } from '../../../play/props.ts';
import { Name } from '../../../room/Name.tsx';
import { PLACES, takersOf } from '../awards.ts';
import * as css from './Certificates.module.css';
import { dateOf } from './date.ts';
import * as paperCss from './paper.module.css';
import { playedAt } from './Sheet.tsx';

/** A prize that more than this share is no distinction, and not worth a page each. */
const MOST_BOOBIES = 4;

interface Honour {
  readonly seat: SeatId;
  readonly award: string;
  readonly reason: string;
  readonly drawing?: { readonly game: number; readonly beetle: SeatId };
}

function honoursOf(state: DriveState): Honour[] {
  const standings = standingsOf(state);
  const placed = PLACES.flatMap((award) =>
    takersOf(state, award, standings).map(({ seat, total }) => ({
      seat,
      award: awards.names[award],
      reason: terms.points({ count: total }),
    })),
  );
  const drawn = (state.settings.drawing ? bestDrawn(state) : []).map(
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
      award: words.shouter,
      reason: standingsWords.gamesWon({ count: wins }),
    }));
  return [...placed, ...drawn, ...last, ...shouted];
}

/** A page for each prize of a drive that is over. */
export function Certificates({ state }: DriveProps) {
  const date = dateOf(playedAt(state) ?? 0, 'long');
  return (
    <>
      {honoursOf(state).map(({ seat, award, reason, drawing }) => (
        <article
          key={`${award} ${seat}`}
          class={classes(paperCss.paper, paperCss.page, lookClass(seat))}
        >
          <div class={css.certificate}>
            <p dir="auto">{state.settings.title || common.product}</p>
            <h2>{award}</h2>
            <div class={css.beetle}>
              {drawing ? (
                <DrawnBeetle passed state={state} {...drawing} />
              ) : (
                <WholeBeetle still rules={rulesOf(state.settings)} seat={seat} />
              )}
            </div>
            <p class={css.winner}>
              <Name state={state} seat={seat} />
            </p>
            <p>{reason}</p>
            <footer>
              <span>{date}</span>
              <span>{words.signed}</span>
            </footer>
          </div>
        </article>
      ))}
    </>
  );
}
