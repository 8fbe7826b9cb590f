import { orderOfPlay, type Player, rulesOf, sizeOf } from '@beetle/engine';
import { table } from '../../i18n/compiled/table.ts';
import { classes } from '../../platform/classes.ts';
import * as boardCss from '../../play/board/board.module.css';
import { AfterGame } from '../../play/drawing/AfterGame.tsx';
import { SaveBeetle } from '../../play/picture/SaveBeetle.tsx';
import type { TableProps } from '../../play/props.ts';
import { NextRules } from '../../play/result/NextRules.tsx';
import { NoWinner, Victory } from '../../play/result/Victory.tsx';
import { Gallery } from '../../play/wall/Gallery.tsx';
import { Name } from '../../room/Name.tsx';
import { useRoom } from '../../room/session.ts';
import { lazyPart } from '../../ui/lazy.tsx';
import { Latecomers } from './Latecomers.tsx';
import type { GameProps } from './props.ts';
import * as css from './Result.module.css';
import * as stageCss from './stage.module.css';
import { Tally } from './Tally.tsx';

const Checked = lazyPart(async () => (await import('../../fairness/Badge.tsx')).Checked);

const UNPLACED = Number.MAX_SAFE_INTEGER;

const byStanding = (a: Player, b: Player) =>
  (a.place ?? UNPLACED) - (b.place ?? UNPLACED) || sizeOf(b.parts) - sizeOf(a.parts);

/** The winner, then everyone else from the nearest to the furthest, then the next game. */
export function Result({ state, game }: GameProps) {
  const { winner } = game;
  const others = game.players.filter(({ seat }) => seat !== winner?.seat).sort(byStanding);
  const [starter] = orderOfPlay(state);
  return (
    <div class={css.ending}>
      <NextRules state={state} />
      <div class={classes(css.main, winner ? css.result : boardCss.board)}>
        {winner ? <Victory state={state} game={game} winner={winner} /> : <NoWinner />}
        {others.length > 0 && (
          <Gallery
            class={css.gallery}
            layout={winner ? 'rivals' : 'board'}
            state={state}
            rules={rulesOf(game)}
            exhibits={others}
          />
        )}
      </div>
      <OwnPlaces state={state} game={game} />
      <AfterGame state={state} game={game} />
      <div class={stageCss.footnotes}>
        <Tally state={state} />
        {starter !== undefined && state.seats.length > 1 && (
          <p class="line">{table.goesFirst({ name: <Name state={state} seat={starter} /> })}</p>
        )}
        <Latecomers state={state} game={game} />
      </div>
      <Checked class={css.checked} game={game.number} />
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
