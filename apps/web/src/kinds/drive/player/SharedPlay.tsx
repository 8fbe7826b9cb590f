import { rulesOf } from '@beetle/engine';
import type { ComponentChildren } from 'preact';
import { FramedBeetle } from '../../../art/Beetle.tsx';
import { lookClass } from '../../../art/look.ts';
import { beetle } from '../../../i18n/compiled/beetle.ts';
import { drive as words } from '../../../i18n/compiled/drive.ts';
import { table as tableWords } from '../../../i18n/compiled/table.ts';
import { terms } from '../../../i18n/compiled/terms.ts';
import { classes } from '../../../platform/classes.ts';
import { CarryOn } from '../../../play/board/Prompts.tsx';
import { Countdown } from '../../../play/board/WhoseTurn.tsx';
import { ReactionBar, reactsIn } from '../../../play/cheering/Reactions.tsx';
import { DrawButton } from '../../../play/drawing/DrawButton.tsx';
import { Easel } from '../../../play/drawing/easel.ts';
import { RollBadge } from '../../../play/rolling/RollBadge.tsx';
import { tellRoll } from '../../../play/rolling/RollStory.tsx';
import { SeatRollButton } from '../../../play/rolling/SeatRollButton.tsx';
import { explainRoll, isRolledFor } from '../../../play/table.ts';
import { Score } from '../../../play/wall/Score.tsx';
import { ComeBack } from '../../../room/joining/ComeBack.tsx';
import { Name, nameOf } from '../../../room/Name.tsx';
import { useRoom } from '../../../room/session.ts';
import { type Place, tablesAt } from '../hall.ts';
import type { DriveProps } from '../props.ts';
import * as css from './SharedPlay.module.css';

interface SharedPlayProps extends DriveProps {
  readonly places: readonly Place[];
  readonly children: ComponentChildren;
}

/** A card and a Roll button for each seat. Their order and size depend on nothing but the seats. */
export function SharedPlay({ state, places, children }: SharedPlayProps) {
  const count = places.length;
  if (useRoom().helper(Easel).spot) return null;
  const columns = {
    '--upright': count <= 3 ? 1 : 2,
    '--sideways': count <= 4 ? count : Math.min(4, Math.ceil(count / 2)),
  };
  return (
    <main class={css.sharing}>
      <h1 class="unseen">{words.sharers}</h1>
      <ul
        class={classes(css.sharers, count > 4 && css.packed, count <= 3 && css.few)}
        style={columns}
      >
        {places.map((place) => (
          <Sharer key={place.player.seat} state={state} {...place} />
        ))}
      </ul>
      <div class={classes(reactsIn(state) && css.tray, count > 6 && css.spare)}>
        <ReactionBar state={state} seat={places[0]?.player.seat ?? null} />
      </div>
      {children}
      {tablesAt(places).map(([number, table]) => (
        <CarryOn key={number} state={state} game={table} />
      ))}
      <ComeBack state={state} />
    </main>
  );
}

function Sharer({ state, number, table, player }: DriveProps & Place) {
  const room = useRoom();
  const { seat, parts } = player;
  const rules = rulesOf(table);
  const last = table.recent.find((roll) => roll.seat === seat);
  const roll = last && explainRoll(table, last);
  const due = table.turn === seat && !state.paused;
  const takeBack = () => room.act({ type: 'auto-roll', seat, on: false });
  return (
    <li class={classes('card', css.sharer, lookClass(seat))} aria-current={due}>
      <h2 class="line">
        <Name state={state} seat={seat} />
        <small>{terms.table({ number })}</small>
      </h2>
      <FramedBeetle rules={rules} parts={parts} seat={seat} />
      <div class={css.sharerRoll}>
        <div
          class={css.die}
          role="img"
          aria-label={roll ? beetle.die({ face: roll.face }) : tableWords.noRollYet}
        >
          <RollBadge game={table} roll={last} />
        </div>
        <p>
          {state.dozing.includes(seat)
            ? words.missedTurn
            : roll && tellRoll(state, room.view.you, roll).outcome}
        </p>
      </div>
      <Score class={css.score} rules={rules} parts={parts} />
      {due && <Countdown class={css.countdown} state={state} game={table} />}
      <div class={css.actions}>
        {isRolledFor(state, seat) ? (
          <button type="button" class="button" onClick={takeBack}>
            {tableWords.takeDieBack}
          </button>
        ) : (
          <SeatRollButton
            state={state}
            game={table}
            player={player}
            label={tableWords.rollFor({ name: nameOf(state, seat) })}
          />
        )}
        <DrawButton class={css.draw} state={state} game={table} seat={seat} />
      </div>
    </li>
  );
}
