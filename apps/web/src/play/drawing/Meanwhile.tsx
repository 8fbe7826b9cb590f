import {
  type Game,
  notReady,
  type Player,
  type PlayState,
  stageOf,
  type Table,
  type TableState,
} from '@beetle/engine';
import { lookClass } from '../../art/look.ts';
import { drawing as words } from '../../i18n/compiled/drawing.ts';
import { ending } from '../../i18n/compiled/ending.ts';
import { table as tableWords } from '../../i18n/compiled/table.ts';
import { classes } from '../../platform/classes.ts';
import { Name, nameOf } from '../../room/Name.tsx';
import { isAway } from '../../room/seats.ts';
import { type RoomSession, useRoom } from '../../room/session.ts';
import { useTrouble } from '../../room/trouble.ts';
import { Countdown, headline } from '../board/WhoseTurn.tsx';
import { RollBadge } from '../rolling/RollBadge.tsx';
import { tellRoll } from '../rolling/RollStory.tsx';
import { SeatRollButton } from '../rolling/SeatRollButton.tsx';
import { explainRoll, isAtTable } from '../table.ts';
import * as css from './Meanwhile.module.css';

/** A player of this device, and their table. */
export interface Rolling {
  readonly table: Game & Table;
  readonly player: Player;
}

interface MeanwhileProps {
  readonly state: PlayState;
  readonly places: readonly Rolling[];
}

/** The game in one strip: the last roll, whose turn it is, and Roll. */
export function Meanwhile({ state, places }: MeanwhileProps) {
  const trouble = useTrouble();
  const place = places.find(({ table, player }) => table.turn === player.seat) ?? places[0];
  const isPlaying = state.phase === 'playing' && place;
  return (
    <div class={css.strip}>
      <div class={css.news} role="status">
        {trouble ? (
          <p class={css.notice}>{trouble}</p>
        ) : isPlaying ? (
          <Latest state={state} {...place} />
        ) : (
          <Outcome state={state} />
        )}
      </div>
      {isPlaying && (
        <>
          <Countdown state={state} game={place.table} />
          <SeatRollButton
            class={css.roll}
            state={state}
            game={place.table}
            player={place.player}
            label={
              places.length > 1
                ? tableWords.rollFor({ name: nameOf(state, place.player.seat) })
                : undefined
            }
          />
        </>
      )}
    </div>
  );
}

function Latest({ state, table }: Pick<MeanwhileProps, 'state'> & Rolling) {
  const { view } = useRoom();
  const [roll] = table.recent;
  const told = roll && tellRoll(state, view.you, explainRoll(table, roll));
  return (
    <>
      <RollBadge class={classes(css.die, roll && lookClass(roll.seat))} game={table} roll={roll} />
      <div class={classes(roll && lookClass(roll.seat))}>
        <p class="unseen">{told?.deed}</p>
        <p class={css.deed}>
          {roll && (
            <span aria-hidden="true">
              <Name state={state} seat={roll.seat} />
              {': '}
            </span>
          )}
          {told ? told.outcome : words.nextGame({ game: table.number })}
        </p>
        <p class={css.turn}>
          {table.turn !== null && headline({ state, game: table }, view, table.turn)}
        </p>
      </div>
    </>
  );
}

/** What the rest of a table has gone on to, behind the pad. */
function missedAt(state: TableState, { view }: RoomSession): string | null {
  const isOwn = (seat: number) => view.you.seats.includes(seat);
  const isAwaited =
    !state.ending.ready.every(isOwn) &&
    notReady(state).every((seat) => isOwn(seat) || isAway(view, state, seat));
  const stage = stageOf(state);
  if (stage === 'reveal') return words.showBegun;
  if (stage === 'vote') return ending.sayVote;
  return isAwaited ? words.othersReady : null;
}

function Outcome({ state }: Pick<MeanwhileProps, 'state'>) {
  const room = useRoom();
  const winner = state.game?.winner;
  if (state.phase === 'playing') return <p>{words.nextGame({ game: state.game?.number ?? 0 })}</p>;
  const missed = isAtTable(state) && missedAt(state, room);
  if (missed) return <p class={css.notice}>{missed}</p>;
  if (!winner) return <p>{tableWords.sayOver}</p>;
  return (
    <p class={classes('line', css.winner, lookClass(winner.seat))}>
      {tableWords.wins({ name: <Name state={state} seat={winner.seat} /> })}
    </p>
  );
}
