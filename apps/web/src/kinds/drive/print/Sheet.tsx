import { type DriveState, isFinal, isScoring, type Standing, standingsOf } from '@beetle/engine';
import { print as words } from '../../../i18n/compiled/print.ts';
import { standings as standingsWords } from '../../../i18n/compiled/standings.ts';
import { terms } from '../../../i18n/compiled/terms.ts';
import { listed } from '../../../i18n/lists.ts';
import { classes } from '../../../platform/classes.ts';
import { nameOf } from '../../../room/Name.tsx';
import { takersOf } from '../awards.ts';
import { gamesInAll } from '../hall.ts';
import { dateOf } from './date.ts';
import * as paperCss from './paper.module.css';
import { Rankings } from './Rankings.tsx';
import * as css from './Sheet.module.css';

/** When the latest game was played, which need not be the day of printing. */
export const playedAt = ({ game }: DriveState): number | null =>
  game && Math.max(...game.tables.map(({ since }) => since));

/** The results as they go on paper. Prizes wait for the last game. */
export function Sheet({ code, state }: { readonly code: string; readonly state: DriveState }) {
  const standings = standingsOf(state);
  const played = state.results.length;
  const at = playedAt(state);
  const games = gamesInAll(state);
  return (
    <article class={classes(paperCss.paper, css.sheet)}>
      <header>
        <h1>{words.results}</h1>
        {state.settings.title && <h2 dir="auto">{state.settings.title}</h2>}
        {at !== null && <p>{dateOf(at, 'full')}</p>}
        <p>{words.summary({ code: <bdi>{code}</bdi>, players: standings.length, games })}</p>
      </header>
      {isFinal(state) ? (
        <Prizes state={state} />
      ) : (
        <p class={css.notice}>
          {played === 0
            ? words.notBegun
            : isScoring(state)
              ? words.cardsOwed
              : words.unfinished({ played, games })}
        </p>
      )}
      {played > 0 && (
        <>
          <Winners state={state} />
          <Rankings standings={standings} results={state.results} />
        </>
      )}
    </article>
  );
}

/** The ranking has the rest of a larger tie. */
const MOST_NAMED = 6;

type Standings = readonly Standing[];

function Prizes({ state }: { readonly state: DriveState }) {
  const champions = takersOf(state, 'first');
  return (
    <dl class={css.prizes}>
      <Prize title={words.champion({ count: champions.length })} takers={champions} />
      <Prize title={terms.booby} takers={takersOf(state, 'booby')} />
    </dl>
  );
}

function Prize({ title, takers }: { readonly title: string; readonly takers: Standings }) {
  const [first] = takers;
  const named = takers.slice(0, MOST_NAMED);
  if (!first) return null;
  return (
    <div>
      <dt>{title}</dt>
      <dd>
        {listed(named.map(({ seat, name }) => <bdi key={seat}>{name}</bdi>))}{' '}
        {takers.length > named.length &&
          standingsWords.more({ count: takers.length - named.length })}
        <small>{terms.points({ count: first.total })}</small>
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
