import { completeParts, RULE_SETS, sizeOf } from '@beetle/engine';
import { Beetle } from '../../art/Beetle.tsx';
import { lookClass } from '../../art/look.ts';
import { Gallery } from '../../components/Gallery.tsx';
import { Name } from '../../components/Name.tsx';
import { table } from '../../words/table.ts';
import type { GameProps } from './props.ts';
import '../../styles/stage.css';

/** The winner, then everyone else from the nearest to the furthest. */
export function Result({ state, game }: GameProps) {
  const { winner } = game;
  const rules = RULE_SETS[game.rules];
  const others = game.players
    .filter(({ seat }) => seat !== winner?.seat)
    .sort((a, b) => sizeOf(b.parts) - sizeOf(a.parts));
  return (
    <div class="result">
      {winner && (
        <section class={`card winner ${lookClass(winner.seat)}`}>
          <p class="winner-shout">{table.shout}</p>
          <div class="frame">
            <Beetle rules={rules} parts={completeParts(rules)} seat={winner.seat} />
          </div>
          <h1>{table.wins(<Name lobby={state} seat={winner.seat} />)}</h1>
          <p class="winner-turns">{table.inTurns(winner.turns)}</p>
        </section>
      )}
      {others.length > 0 && (
        <Gallery class="rivals" lobby={state} rules={rules} exhibits={others} />
      )}
    </div>
  );
}
