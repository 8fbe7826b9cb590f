import { standingsOf, teamStandingsOf } from '@beetle/engine';
import { Checked } from '../../../fairness/Badge.tsx';
import { projector as words } from '../../../i18n/compiled/projector.ts';
import { classes, type Placed } from '../../../platform/classes.ts';
import { useInBatches } from '../../../ui/batches.ts';
import { Confetti } from '../../../ui/Confetti.tsx';
import { ownAwardsOf } from '../awards.ts';
import { BestDrawnPrize, BoobyPrize, GameWinner, Podium } from '../Prizes.tsx';
import type { DriveProps } from '../props.ts';
import { isLeadOpen } from '../reasons.ts';
import { winnerWords } from '../winner-words.ts';
import * as css from './Finale.module.css';
import * as hallCss from './hall.module.css';
import { OwnAwards } from './OwnAwards.tsx';
import { PagedList, type Size } from './PagedList.tsx';
import { Ranking, TeamRanking } from './Ranking.tsx';

/** The end of the drive: the podium, each game's winner, the booby prize and the ranking. */
export function Finale({ state }: DriveProps) {
  const standings = standingsOf(state);
  const teams = teamStandingsOf(state, standings);
  // One column cannot hold three lists. The games' winners give way, since the ranking has their crowns.
  const isCrowded = teams.length > 0 && ownAwardsOf(state).length > 0;
  // Each list measures itself, so the podium comes first and they follow a frame apart.
  const lists = useInBatches(
    [
      null,
      <div key="others" class={css.others}>
        {isCrowded ? (
          <TeamRanking class={css.teams} teams={teams} />
        ) : (
          <Winners class={css.winners} state={state} width={10.5} height={4} />
        )}
        {!isLeadOpen(state) && <BestDrawnPrize grand state={state} />}
        <BoobyPrize grand state={state} standings={standings} />
      </div>,
      <Ranking
        key="ranking"
        state={state}
        title={words.ranking}
        standings={standings}
        teams={isCrowded ? [] : teams}
      />,
      <OwnAwards key="own" class={css.own} state={state} />,
    ],
    1,
  );
  return (
    <main class={classes(hallCss.hall, css.finale)}>
      <div class={classes('look-2', hallCss.bar)}>
        <h1>{words.awards}</h1>
        <p class={css.extent}>
          {words.played({ players: standings.length, games: state.results.length })}
        </p>
        {state.game && <Checked game={state.game.number} />}
      </div>
      <Podium grand class={css.podium} state={state} standings={standings} />
      {lists}
      <Confetti />
    </main>
  );
}

type WinnersProps = DriveProps & Placed & Size;

/** Each game's winner, in cells of at least this size. */
export function Winners({ state, class: placed, ...cell }: WinnersProps) {
  const draw = (_: unknown, index: number) => (
    <GameWinner key={index} state={state} index={index} />
  );
  return (
    <PagedList
      class={placed}
      title={winnerWords(state).winners}
      items={state.results}
      layouts={[{ ...cell, draw }]}
    />
  );
}
