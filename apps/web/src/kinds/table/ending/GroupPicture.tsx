import { byStanding, firstSeatOf } from '@beetle/engine';
import { terms } from '../../../i18n/compiled/terms.ts';
import { Verdict } from '../../../play/drawing/Review.tsx';
import { AfterGame, AlbumLink, DrawButtons, NameButton } from '../../../play/ending/AfterGame.tsx';
import { Frames } from '../../../play/ending/Frames.tsx';
import { playedOn, SaveGroup } from '../../../play/ending/SaveGroup.tsx';
import { honoured, worksOf } from '../../../play/ending/sitters.ts';
import { SaveBeetle } from '../../../play/picture/SaveBeetle.tsx';
import { useRoom } from '../../../room/session.ts';
import { Confetti } from '../../../ui/Confetti.tsx';
import type { GameProps } from '../props.ts';
import { Footnotes } from '../Result.tsx';
import * as sceneCss from './scene.module.css';

/** Everyone together, the winner first, with the date and what the vote came to. */
export function GroupPicture({ state, game }: GameProps) {
  const { seats } = useRoom().view.you;
  const own = game.players.find(({ seat, place }) => place === 1 && seats.includes(seat));
  const beetles = [...game.players].sort(byStanding).map(firstSeatOf);
  const sitters = honoured(state, worksOf(state, game.number, beetles));
  return (
    <section class={sceneCss.scene}>
      <h2>
        {terms.game({ number: game.number })} · {playedOn(state)}
      </h2>
      <Frames class={sceneCss.wall} state={state} sitters={sitters}>
        {({ beetle }) => <Verdict state={state} game={game.number} beetle={beetle} />}
      </Frames>
      <AfterGame>
        <SaveGroup state={state} game={game.number} sitters={sitters} />
        <AlbumLink state={state} />
        {own && <SaveBeetle state={state} game={game} player={own} />}
        <DrawButtons state={state} game={game} />
        <NameButton state={state} game={game} />
      </AfterGame>
      <Footnotes state={state} game={game} />
      <Confetti />
    </section>
  );
}
