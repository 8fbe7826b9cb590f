import { type Player, RULE_SETS } from '@beetle/engine';
import { Beetle } from '../../art/Beetle.tsx';
import { lookClass } from '../../art/look.ts';
import { classes } from '../../components/classes.ts';
import { Gallery, Score } from '../../components/Gallery.tsx';
import { Name } from '../../components/Name.tsx';
import { RollButton } from '../../components/RollButton.tsx';
import { Helpful, RulesCard } from '../../components/Rules.tsx';
import { useRoom } from '../../state/room.ts';
import type { GameProps } from './props.ts';
import { LatestRoll, RecentRolls } from './Rolls.tsx';
import { Turn } from './Turn.tsx';
import '../../styles/game.css';
import '../../styles/play.css';

/** The game as one of its players sees it. */
export function Play({ state, game, player }: GameProps & { readonly player: Player }) {
  const room = useRoom();
  const { seat, parts, rolls } = player;
  const rules = RULE_SETS[game.rules];
  const rivals = game.players.filter((other) => other !== player);
  const myTurn = game.turn === seat;
  return (
    <main class={classes('play', rivals.length === 0 && 'solo')}>
      <Turn state={state} game={game} />
      {rivals.length === 0 ? (
        <RulesCard rules={rules} />
      ) : (
        <Gallery class="rivals" lobby={state} rules={rules} exhibits={rivals} turn={game.turn} />
      )}
      <section class={classes('card own-card', lookClass(seat), myTurn && 'own-turn')}>
        <div class="own-beetle">
          <div class="frame">
            <Beetle rules={rules} parts={parts} seat={seat} />
          </div>
          <h2 class="line">
            <Name lobby={state} seat={seat} />
            <Score rules={rules} parts={parts} />
          </h2>
        </div>
        <LatestRoll state={state} game={game} />
        <Helpful rules={rules} parts={parts} />
      </section>
      <RecentRolls state={state} game={game} />
      <RollButton
        seat={game.turn ?? seat}
        ready={myTurn && room.canSend('roll')}
        onRoll={() => room.act({ type: 'roll', seat, game: game.number, n: rolls })}
      />
    </main>
  );
}
