import { missingTotals, type Standing, type TeamStanding, teamStandingsOf } from '@beetle/engine';
import { lookClass } from '../../../art/look.ts';
import { standings as words } from '../../../i18n/compiled/standings.ts';
import { teams as teamWords } from '../../../i18n/compiled/teams.ts';
import { terms } from '../../../i18n/compiled/terms.ts';
import type { Phrase } from '../../../i18n/icu.ts';
import { classes, type Placed } from '../../../platform/classes.ts';
import { Name } from '../../../room/Name.tsx';
import { Icon } from '../../../ui/Icon.tsx';
import type { DriveProps } from '../props.ts';
import { hasSkipped } from '../reasons.ts';
import { StandingRow } from '../StandingRow.tsx';
import { TeamRow } from '../teams/TeamRow.tsx';
import { winnerWords } from '../winner-words.ts';
import { PagedList, type Size } from './PagedList.tsx';
import * as css from './Ranking.module.css';

interface RankingProps extends DriveProps {
  readonly title: string;
  readonly standings: readonly Standing[];
  /** By default, all of them. */
  readonly teams?: readonly TeamStanding[];
  readonly note?: Phrase;
  readonly pinned?: number;
}

/** In rem: the room for a row's figures, for the word that a card was skipped, and for a line of a name. */
const [FIGURES, SKIPPED, LINE] = [10, 4, 17];

/** In rem: what an average takes beyond a total. */
const DECIMALS = 1;

const PINNED_TEAMS = 1;

/** In rem, roughly: letters that are not known to be narrow are taken to be the widest. */
const widthOf = (name: string): number =>
  [...name].reduce((sum, letter) => sum + (/[^mw\P{Ll}]|[ '’.\d-]/u.test(letter) ? 0.7 : 1.35), 0);

const drawTeam = (row: TeamStanding) => <TeamRow key={row.id} row={row} />;

/** A row that holds the longest of these names whole, beside `more` rem of other things. */
function rowFor(rows: readonly { readonly name: string }[], more: number): Size {
  const longest = Math.max(0, ...rows.map(({ name }) => widthOf(name)));
  const height = Math.max(1.9, 1.35 * Math.ceil(longest / (LINE - more)));
  return { width: FIGURES + Math.min(more + longest, LINE), height };
}

/** Everyone's standing, a page at a time, and under it any teams'. */
export function Ranking({
  state,
  standings,
  teams = teamStandingsOf(state, standings),
  ...rest
}: RankingProps) {
  if (missingTotals(state).length > 0) return <WinnersSoFar state={state} />;
  const draw = (row: Standing) => <StandingRow key={row.seat} state={state} row={row} />;
  const layout = { ...rowFor(standings, hasSkipped(state) ? SKIPPED : 0), draw };
  const people = <PagedList class={css.ranking} items={standings} layouts={[layout]} {...rest} />;
  if (teams.length === 0) return people;
  return (
    <div class={css.both}>
      {people}
      <TeamRanking teams={teams} />
    </div>
  );
}

export const TeamRanking = ({
  teams,
  class: placed,
}: Placed & { readonly teams: readonly TeamStanding[] }) => (
  <PagedList
    class={classes(css.ranking, placed)}
    title={teamWords.heading}
    note={teamWords.average}
    items={teams}
    layouts={[{ ...rowFor(teams, DECIMALS), draw: drawTeam }]}
    pinned={PINNED_TEAMS}
  />
);

/** Until the totals are in, who has won is all that is known. The latest comes first. */
function WinnersSoFar({ state }: DriveProps) {
  const wins = state.results.flatMap(({ winner }, at) =>
    winner ? { ...winner, game: at + 1 } : [],
  );
  const drawWin = ({ game, seat }: (typeof wins)[number]) => (
    <li key={game} class={classes(css.win, lookClass(seat))}>
      <Icon name="crown" />
      <Name state={state} seat={seat} />
      <small>{terms.game({ number: game })}</small>
    </li>
  );
  return (
    <PagedList
      class={classes(css.ranking, css.unranked)}
      title={winnerWords(state).winners}
      note={words.unranked}
      items={wins.reverse()}
      layouts={[{ width: FIGURES + LINE, height: 1.9, draw: drawWin }]}
    />
  );
}
