import { byStanding, orderOfPlay, rulesOf, stageOf } from '@beetle/engine';
import { table } from '../../i18n/compiled/table.ts';
import { classes } from '../../platform/classes.ts';
import * as boardCss from '../../play/board/board.module.css';
import { hidersAt } from '../../play/drawing/Hiding.tsx';
import { AfterGame, AlbumLink, DrawButtons, GalleryButton } from '../../play/ending/AfterGame.tsx';
import { SaveBeetle } from '../../play/picture/SaveBeetle.tsx';
import type { TableProps } from '../../play/props.ts';
import { NoWinner, Victory } from '../../play/result/Victory.tsx';
import { Gallery } from '../../play/wall/Gallery.tsx';
import { Name } from '../../room/Name.tsx';
import { useRoom } from '../../room/session.ts';
import { Latecomers } from './Latecomers.tsx';
import type { GameProps } from './props.ts';
import * as css from './Result.module.css';
import * as stageCss from './stage.module.css';
import { Tally } from './Tally.tsx';

/** The winner, then everyone else from the nearest to the furthest, then the next game. */
export function Result({ state, game }: GameProps) {
  const { host } = useRoom().view.you;
  const { winner } = game;
  const others = game.players.filter(({ seat }) => seat !== winner?.seat).sort(byStanding);
  return (
    <>
      <div class={classes(css.main, winner ? css.result : boardCss.board)}>
        {winner ? <Victory state={state} game={game} winner={winner} /> : <NoWinner />}
        {others.length > 0 && (
          <Gallery
            class={css.gallery}
            layout={winner ? 'rivals' : 'board'}
            state={state}
            rules={rulesOf(game)}
            exhibits={others}
            tools={host ? hidersAt({ state, game }) : undefined}
          />
        )}
      </div>
      <OwnPlaces state={state} game={game} />
      <AfterGame>
        <DrawButtons state={state} game={game} />
        {stageOf(state) === null && (
          <>
            <GalleryButton state={state} game={game} />
            <AlbumLink state={state} />
          </>
        )}
      </AfterGame>
      <Footnotes state={state} game={game} />
    </>
  );
}

/** How the evening stands, and who is in the next game. */
export function Footnotes({ state, game }: GameProps) {
  const [starter] = state.settings.together ? [] : orderOfPlay(state);
  return (
    <div class={stageCss.footnotes}>
      <Tally state={state} />
      {starter !== undefined && state.seats.length > 1 && (
        <p class="line">{table.goesFirst({ name: <Name state={state} seat={starter} /> })}</p>
      )}
      <Latecomers state={state} game={game} />
    </div>
  );
}

/** This device's beetles that were finished after the winner's. */
function OwnPlaces({ state, game }: TableProps) {
  const { seats } = useRoom().view.you;
  return (
    <>
      {game.players.map(({ seat, place, ...rest }) =>
        place && place > 1 && seats.includes(seat) ? (
          <div key={seat} class="prompt">
            <p>{table.came({ name: <Name state={state} seat={seat} />, place })}</p>
            <SaveBeetle state={state} game={game} player={{ seat, place, ...rest }} />
          </div>
        ) : null,
      )}
    </>
  );
}
