import {
  bestDrawn,
  type DriveState,
  isFinal,
  type OwnAward,
  resultLinesOf,
  rulesOf,
  type SeatId,
  type Standing,
  standingsOf,
} from '@beetle/engine';
import { awards } from '../../../i18n/compiled/awards.ts';
import { print as words } from '../../../i18n/compiled/print.ts';
import { standings as standingsWords } from '../../../i18n/compiled/standings.ts';
import { terms } from '../../../i18n/compiled/terms.ts';
import { creatureWords } from '../../../i18n/creature.ts';
import { dateOf } from '../../../i18n/date.ts';
import type { Phrase } from '../../../i18n/icu.ts';
import { listed } from '../../../i18n/lists.ts';
import { classes } from '../../../platform/classes.ts';
import { nameOf } from '../../../room/Name.tsx';
import { PLACES, takersOf } from '../awards.ts';
import { gamesInAll } from '../hall.ts';
import type { DriveProps } from '../props.ts';
import { earnedBy, isLeadOpen, owedNotice } from '../reasons.ts';
import { teamNames, teamsPlaced } from '../teams/prizes.tsx';
import { earnedByTeam } from '../teams/TeamRow.tsx';
import * as paperCss from './paper.module.css';
import { Rankings } from './Rankings.tsx';
import * as css from './Sheet.module.css';
import { TeamTable } from './TeamTable.tsx';

/** When the latest game was played, which need not be the day of printing. */
export const playedAt = ({ game }: DriveState): number | null =>
  game && Math.max(...game.tables.map(({ since }) => since));

interface SheetProps extends DriveProps {
  readonly code: string;
  readonly own: readonly OwnAward[];
}

/** The results as they go on paper. Prizes wait for the last game. */
export function Sheet({ code, state, own }: SheetProps) {
  const standings = standingsOf(state);
  const lines = resultLinesOf(state);
  const played = state.results.length;
  const at = playedAt(state);
  const games = gamesInAll(state);
  return (
    <article class={classes(paperCss.paper, css.sheet)}>
      <header>
        <h1>{words.results({ drive: creatureWords(rulesOf(state.settings)).drive })}</h1>
        {state.settings.title && <h2 dir="auto">{state.settings.title}</h2>}
        {at !== null && <p>{dateOf(at, 'full')}</p>}
        <p>{words.summary({ code: <bdi>{code}</bdi>, players: lines.length, games })}</p>
      </header>
      {isFinal(state) ? (
        <Prizes state={state} standings={standings} own={own} />
      ) : (
        <p class={css.notice}>
          {played === 0 ? words.notBegun : owedNotice(state) || words.unfinished({ played, games })}
        </p>
      )}
      {played > 0 && (
        <>
          <Winners state={state} />
          <TeamTable state={state} standings={standings} />
          <Rankings state={state} standings={standings} lines={lines} />
        </>
      )}
    </article>
  );
}

/** The ranking has the rest of a larger tie. */
const MOST_NAMED = 6;

function Prizes({ state, standings, own }: Omit<SheetProps, 'code'> & { standings: Standing[] }) {
  const drawn = state.settings.drawing ? bestDrawn(state) : [];
  const ranked = (award: (typeof PLACES)[number] | 'booby') => {
    const takers = takersOf(state, award, standings);
    const title =
      award === 'first' ? words.champion({ count: takers.length }) : awards.names[award];
    return (
      takers[0] && (
        <Prize key={award} {...{ state, title, takers }} reason={earnedBy(takers[0], standings)} />
      )
    );
  };
  return (
    <dl class={css.prizes}>
      {PLACES.map(ranked)}
      <TeamPrize state={state} />
      {drawn[0] && (
        <Prize
          state={state}
          title={awards.names.drawn}
          takers={drawn}
          reason={[
            standingsWords.bestDrawnReason({ count: drawn[0].votes }),
            isLeadOpen(state) && ` · ${words.votingOpen}`,
          ]}
        />
      )}
      {ranked('booby')}
      {own.map(({ title, seats }) => (
        <Prize
          key={title}
          state={state}
          title={<bdi translate={false}>{title}</bdi>}
          takers={seats.map((seat) => ({ seat }))}
          most={seats.length}
        />
      ))}
    </dl>
  );
}

function TeamPrize({ state }: DriveProps) {
  const teams = teamsPlaced(state, 1);
  if (!teams[0]) return null;
  return (
    <div>
      <dt>{awards.names.team}</dt>
      <dd>
        {teamNames(teams)} <small>{earnedByTeam(teams[0])}</small>
      </dd>
    </div>
  );
}

interface PrizeProps extends DriveProps {
  readonly title: Phrase;
  readonly takers: readonly { readonly seat: SeatId }[];
  readonly reason?: Phrase;
  readonly most?: number;
}

function Prize({ state, title, takers, reason, most = MOST_NAMED }: PrizeProps) {
  const named = takers.slice(0, most);
  return (
    <div>
      <dt>{title}</dt>
      <dd>
        {listed(named.map(({ seat }) => <bdi key={seat}>{nameOf(state, seat)}</bdi>))}{' '}
        {takers.length > named.length &&
          standingsWords.more({ count: takers.length - named.length })}
        {reason && <small>{reason}</small>}
      </dd>
    </div>
  );
}

const Winners = ({ state }: { readonly state: DriveState }) => (
  <section>
    <h2>{words.winners}</h2>
    <ol class={css.winners}>
      {state.results.map(({ winner }, index) => (
        <li key={index}>
          <b>{terms.game({ number: index + 1 })}</b>{' '}
          {winner ? <bdi>{nameOf(state, winner.seat)}</bdi> : <i>{terms.noWinner}</i>}
        </li>
      ))}
    </ol>
  </section>
);
