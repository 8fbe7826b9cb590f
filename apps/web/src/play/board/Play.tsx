import { type Player, rulesOf } from '@beetle/engine';
import type { ComponentChildren } from 'preact';
import { FramedBeetle } from '../../art/Beetle.tsx';
import { lookClass } from '../../art/look.ts';
import { classes } from '../../platform/classes.ts';
import { switches } from '../../platform/switches.ts';
import { Name } from '../../room/Name.tsx';
import { useRoom } from '../../room/session.ts';
import { ReactionBar, reactsIn, ShoutButton } from '../cheering/Reactions.tsx';
import { DrawButton } from '../drawing/DrawButton.tsx';
import { Easel } from '../drawing/easel.ts';
import { hidersAt } from '../drawing/Hiding.tsx';
import { useLiveOdds } from '../odds/Race.tsx';
import { SaveBeetle } from '../picture/SaveBeetle.tsx';
import type { TableProps } from '../props.ts';
import { throwsAt } from '../rolling/RollBadge.tsx';
import { LatestRoll, RecentRolls } from '../rolling/RollStory.tsx';
import { SeatRollButton } from '../rolling/SeatRollButton.tsx';
import { RulesCard } from '../rules/Rules.tsx';
import { Gallery } from '../wall/Gallery.tsx';
import { Score } from '../wall/Score.tsx';
import { isCrowd } from '../wall/Wall.tsx';
import { HelpfulFaces } from './HelpfulFaces.tsx';
import * as css from './Play.module.css';
import { Prompts } from './Prompts.tsx';
import { WhoseTurn } from './WhoseTurn.tsx';

interface PlayProps extends TableProps {
  readonly player: Player;
  /** Notes to show above the player's own card. */
  readonly children?: ComponentChildren;
}

/** The game as one of its players sees it. Under the pad, it would only slow the ink. */
export const Play = (props: PlayProps) =>
  useRoom().helper(Easel).spot ? null : <InView {...props} />;

function InView({ state, game, player, children }: PlayProps) {
  const { you } = useRoom().view;
  const rules = rulesOf(game);
  const rivals = game.players.filter((other) => other !== player);
  const myTurn = game.turn === player.seat && !state.paused;
  const odds = useLiveOdds({ state, game }, switches.odds.isOn());
  return (
    <main
      class={classes(
        css.play,
        rivals.length === 0 && css.solo,
        isCrowd(rivals) && css.crowd,
        state.kind === 'drive' && css.inHall,
        myTurn && css.ownTurn,
        reactsIn(state) && css.reacting,
      )}
    >
      <WhoseTurn state={state} game={game} />
      {rivals.length === 0 ? (
        <RulesCard class={css.rulesCard} rules={rules} />
      ) : (
        <Gallery
          class={css.gallery}
          layout="rivals"
          state={state}
          rules={rules}
          exhibits={rivals}
          turns={game.waiting ?? [game.turn]}
          badges={odds.badges}
          throws={throwsAt(game)}
          tools={you.host ? hidersAt({ state, game }) : undefined}
        />
      )}
      <div class={css.ownSide}>
        {children}
        <Prompts state={state} game={game} />
        {odds.bar}
        <OwnCard state={state} game={game} player={player}>
          {odds.badges?.get(player.seat)}
        </OwnCard>
      </div>
      <div class={css.recent}>
        <RecentRolls class={css.rolls} state={state} game={game} />
        <ReactionBar state={state} seat={player.seat} />
      </div>
      <SeatRollButton class={css.roll} state={state} game={game} player={player} />
    </main>
  );
}

function OwnCard({ state, game, player, children }: PlayProps) {
  const { seat, parts, place } = player;
  const rules = rulesOf(game);
  return (
    <section class={classes('card', css.ownCard, lookClass(seat))}>
      <div class={css.ownBeetle}>
        <FramedBeetle rules={rules} parts={parts} seat={seat} />
      </div>
      <LatestRoll layout="card" state={state} game={game} of={seat} />
      <h2 class="line">
        <Name state={state} seat={seat} />
        <Score class={css.score} rules={rules} parts={parts} place={place} />
        {children}
      </h2>
      <DrawButton class={css.draw} state={state} game={game} seat={seat} orLastToRoll />
      <div class={css.ownFoot}>
        {!place && <HelpfulFaces rules={rules} parts={parts} />}
        {place && reactsIn(state) && <ShoutButton class={css.shout} seat={seat} />}
        <SaveBeetle state={state} game={game} player={player} />
      </div>
    </section>
  );
}
