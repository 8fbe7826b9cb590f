import { standingsOf } from '@beetle/engine';
import { BoobyPrize, GameWinner, Podium } from '../../components/Prizes.tsx';
import type { DriveProps } from '../../components/props.ts';
import { standings as words } from '../../words/standings.ts';

/** The prizes at the end of a drive. */
export function Awards({ state }: DriveProps) {
  const standings = standingsOf(state);
  return (
    <div class="awards">
      <Podium state={state} standings={standings} />
      <section class="card">
        <h2>{words.winners}</h2>
        <ol class="game-winners">
          {state.results.map((_, index) => (
            <GameWinner key={index} state={state} index={index} />
          ))}
        </ol>
      </section>
      <BoobyPrize state={state} standings={standings} />
    </div>
  );
}
