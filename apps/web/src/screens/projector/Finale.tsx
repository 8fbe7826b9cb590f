import { standingsOf } from '@beetle/engine';
import { Checked } from '../../check/Badge.tsx';
import { Confetti } from '../../components/Confetti.tsx';
import { BoobyPrize, GameWinner, Podium } from '../../components/Prizes.tsx';
import type { DriveProps } from '../../components/props.ts';
import { projector as words } from '../../words/projector.ts';
import { standings as standingsWords } from '../../words/standings.ts';
import { Pages } from './Pages.tsx';
import { Ranking } from './Ranking.tsx';

/** The end of the drive: the podium, each game's winner, the booby prize and the ranking. */
export function Finale({ state }: DriveProps) {
  const standings = standingsOf(state);
  const draw = (_: unknown, index: number) => (
    <GameWinner key={index} state={state} index={index} />
  );
  return (
    <main class="hall hall-finale">
      <div class="hall-bar look-2">
        <h1>{words.awards}</h1>
        <p class="hall-extent">{words.played(standings.length, state.results.length)}</p>
        {state.game && <Checked game={state.game.number} />}
      </div>
      <Podium state={state} standings={standings} />
      <Pages
        class="hall-winners"
        title={standingsWords.winners}
        items={state.results}
        layouts={[{ width: 9.5, height: 2.9, draw }]}
      />
      <BoobyPrize state={state} standings={standings} />
      <Ranking title={words.ranking} standings={standings} />
      <Confetti />
    </main>
  );
}
