import { SHOUT_MS, type Stage, stageOf, type TableState } from '@beetle/engine';
import type { FunctionComponent } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { table } from '../../../i18n/compiled/table.ts';
import { terms } from '../../../i18n/compiled/terms.ts';
import { classes } from '../../../platform/classes.ts';
import { ReactionBar } from '../../../play/cheering/Reactions.tsx';
import { Brief } from '../../../play/ending/Brief.tsx';
import { Name } from '../../../room/Name.tsx';
import { useRoom } from '../../../room/session.ts';
import { useSecondsUntil } from '../../../room/ticking.ts';
import { useFocusHome } from '../../../ui/focus.ts';
import { lazyPart } from '../../../ui/lazy.tsx';
import type { GameProps } from '../props.ts';
import { Result } from '../Result.tsx';
import { Compere } from './Compere.tsx';
import * as css from './Ending.module.css';
import { FinishingTouches } from './FinishingTouches.tsx';
import { GroupPicture } from './GroupPicture.tsx';
import { Reveal } from './Reveal.tsx';
import { Vote } from './Vote.tsx';

const Alarm = lazyPart(async () => (await import('../../../fairness/Badge.tsx')).Alarm);

const SCENES: Readonly<Record<Stage, FunctionComponent<GameProps>>> = {
  finishing: FinishingTouches,
  reveal: Reveal,
  vote: Vote,
  picture: GroupPicture,
};

/** The stage of the show that is on the screen. Null where there is no show, and during the shout. */
export function useScene(state: TableState): Stage | null {
  const stage = stageOf(state);
  const shouts = stage === 'finishing' && !!state.game?.winner;
  return useSecondsUntil(shouts ? state.ending.since + SHOUT_MS : null) ? null : stage;
}

/** All that follows a game, on a phone or a projector: the result, and where anyone drew, the show. */
export function Ending({ state, game }: GameProps) {
  const { seats } = useRoom().view.you;
  const scene = useScene(state);
  const Scene = scene && SCENES[scene];
  useFocusHome(String(scene));
  useLayoutEffect(() => void scrollTo(0, 0), [scene]);
  return (
    <div class={classes(css.ending, scene === 'picture' && css.last)}>
      <Alarm game={game.number} />
      {Scene ? (
        <>
          <Headline state={state} game={game} />
          <Scene state={state} game={game} />
        </>
      ) : (
        <Result state={state} game={game} />
      )}
      {scene !== 'finishing' && <ReactionBar state={state} seat={seats[0] ?? null} />}
      <Compere state={state} game={game} scene={scene} />
    </div>
  );
}

const Headline = ({ state, game }: GameProps) => (
  <div class={css.headline}>
    <h1 class="line">
      {game.winner
        ? table.wins({ name: <Name state={state} seat={game.winner.seat} /> })
        : terms.noWinner}
    </h1>
    <Brief terms={game} />
  </div>
);
