import { LOOK_COUNT, type Look, rulesOf } from '@beetle/engine';
import type { ComponentChildren } from 'preact';
import { useState } from 'preact/hooks';
import { lookOf } from '../../art/look.ts';
import { WholeBeetle } from '../../art/WholeBeetle.tsx';
import { room as words } from '../../i18n/compiled/room.ts';
import { watchPath } from '../../navigation/paths.ts';
import { lookWords } from '../../room/creature-words.ts';
import { HeadCount } from '../../room/HeadCount.tsx';
import { JoinForm } from '../../room/joining/JoinForm.tsx';
import { useRoom } from '../../room/session.ts';
import { IconButton } from '../../ui/Icon.tsx';
import { Link } from '../../ui/Link.tsx';
import * as css from './Doorstep.module.css';
import type { SeatProps } from './OwnSeat.tsx';

/** What a guest sees first: a beetle, and a box for their name. */
export function Doorstep({
  state,
  children,
}: SeatProps & { readonly children: ComponentChildren }) {
  const room = useRoom();
  const [chosen, choose] = useState<Look>();
  const given = lookOf(state.joins + 1);
  const others = [...state.seats, ...state.left];
  const taken = others.length < LOOK_COUNT ? others.map(({ id }) => lookOf(id).colour) : [];
  /** The next beetle along whose colour nobody has. */
  function next(from: Look, by: number): Look {
    const colour = (from.colour + by + LOOK_COUNT) % LOOK_COUNT;
    const look = { colour, beetle: colour, shapes: {} };
    return taken.includes(colour) ? next(look, by) : look;
  }
  const wanted = chosen ?? given;
  const look = taken.includes(wanted.colour) ? next(wanted, 1) : wanted;
  const turn = (by: number) => choose(next(look, by));
  function wear() {
    const [seat] = room.view.you.seats;
    if (look !== given && seat) room.act({ type: 'choose-look', seat, look });
  }
  return (
    <main class={css.doorstep}>
      <div class={css.beetles}>
        <IconButton icon="back" label={lookWords(state).lookBefore} onPress={() => turn(-1)} />
        <WholeBeetle rules={rulesOf(state.settings)} seat={state.joins + 1} look={look} />
        <IconButton icon="next" label={lookWords(state).lookAfter} onPress={() => turn(1)} />
      </div>
      <div class={css.form}>
        {children}
        <JoinForm state={state} onJoined={wear} />
        <p class={css.others}>
          <span>
            <HeadCount state={state} />
          </span>
          <Link to={watchPath(room.code)}>{words.watch}</Link>
        </p>
      </div>
    </main>
  );
}
