import { type SeatId, standingsOf } from '@beetle/engine';
import { standings as words } from '../../../i18n/compiled/standings.ts';
import { terms } from '../../../i18n/compiled/terms.ts';
import { classes } from '../../../platform/classes.ts';
import { Portrait } from '../../../play/result/Portrait.tsx';
import { Confetti, scatter } from '../../../ui/Confetti.tsx';
import { takersOf } from '../awards.ts';
import type { DriveProps } from '../props.ts';
import { isPartedByWins } from '../reasons.ts';
import { WholeName } from '../WholeName.tsx';
import * as css from './Champion.module.css';

/** More joint champions than this are counted, and not shown. */
const MOST_SHOWN = 6;
const STARS = 36;
const SHOWERS = 4;

/** The last slide: the house lights go down, and whoever won is crowned. */
export function Champion({ state }: DriveProps) {
  const standings = standingsOf(state);
  const champions = takersOf(state, 'first', standings);
  const shown = champions.slice(0, MOST_SHOWN);
  const [first] = champions;
  if (!first) return null;
  const parted = isPartedByWins(first, standings);
  return (
    <section class={classes(css.champion, shown.length === 1 && css.alone)}>
      <Sky />
      <h2 class={css.ribbon}>{words.champions({ count: champions.length })}</h2>
      <ul style={{ '--count': shown.length }}>
        {shown.map(({ seat }) => (
          <li key={seat}>
            <Crowned state={state} seat={seat} />
            <div class={css.who}>
              <WholeName state={state} seat={seat} />
            </div>
          </li>
        ))}
      </ul>
      <p class={css.feat}>
        {champions.length > shown.length &&
          `${words.more({ count: champions.length - shown.length })} · `}
        {terms.points({ count: first.total })}
        {(first.wins > 0 || parted) && ` · ${words.gamesWon({ count: first.wins })}`}
        {parted && <small>{words.tieBreak}</small>}
      </p>
      <Confetti showers={SHOWERS} />
    </section>
  );
}

/** Beams and stars, which are a celebration even when nothing may move. */
const Sky = () => (
  <div class={css.sky} aria-hidden="true">
    {Array.from({ length: STARS }, (_, index) => (
      <i
        key={index}
        style={{ '--x': scatter(index, 2), '--y': scatter(index, 3), '--size': scatter(index, 7) }}
      />
    ))}
  </div>
);

/** Degrees from the foot of the wreath. */
const LEAVES = [14, 30, 46, 62, 78, 94, 110, 126];

const Branch = ({ transform }: { readonly transform?: string }) => (
  <g transform={transform}>
    {LEAVES.map((angle) => (
      <path
        key={angle}
        transform={`rotate(${angle}) translate(0 86)`}
        d="M6 0Q-2 16-22 13Q-14-2 6 0Q-6-12-22-5Q-10 3 6 0"
      />
    ))}
  </g>
);

/** Someone's figure in a wreath, under a crown. A paper player has the stock one of their seat. */
const Crowned = ({ state, seat }: DriveProps & { readonly seat: SeatId }) => (
  <div class={css.place}>
    <div class={css.crowned}>
      <svg viewBox="-120 -134 240 240" aria-hidden="true">
        <circle class={css.disc} r="79" />
        <Branch />
        <Branch transform="scale(-1 1)" />
        <g class={css.crown}>
          <path d="M-34-76L-44-116L-20-100L0-124L20-100L44-116L34-76Q0-85-34-76z" />
          <circle cx="-44" cy="-117" r="5" />
          <circle cy="-126" r="6" />
          <circle cx="44" cy="-117" r="5" />
          <path class={css.jewel} d="M0-105l7 9-7 9-7-9z" />
        </g>
      </svg>
      <Portrait state={state} seat={seat} />
    </div>
  </div>
);
