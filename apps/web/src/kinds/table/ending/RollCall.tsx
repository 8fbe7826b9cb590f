import { notReady, quietUntil, type SeatId, type TableState } from '@beetle/engine';
import { lookClass } from '../../../art/look.ts';
import { ending as words } from '../../../i18n/compiled/ending.ts';
import type { Phrase } from '../../../i18n/icu.ts';
import { listed } from '../../../i18n/lists.ts';
import { classes } from '../../../platform/classes.ts';
import { Name } from '../../../room/Name.tsx';
import { isAway } from '../../../room/seats.ts';
import { useRoom } from '../../../room/session.ts';
import { useSecondsUntil } from '../../../room/ticking.ts';
import { Icon } from '../../../ui/Icon.tsx';
import type { TableRoomProps } from '../props.ts';
import * as css from './RollCall.module.css';
import * as sceneCss from './scene.module.css';

/** How long before the show stops waiting it says so. */
const WARNING_SECONDS = 15;

export const namesOf = (state: TableState, seats: readonly SeatId[]): Phrase =>
  listed(seats.map((seat) => <Name key={seat} state={state} seat={seat} />));

interface RollCallProps extends TableRoomProps {
  readonly label: string;
  readonly ticked: readonly SeatId[];
  readonly awaited: readonly SeatId[];
  /** The same for a screen reader, given the names that are ticked. */
  say(values: { names: Phrase }): Phrase;
}

/** Who has done something and who has yet to, once anybody has. Nobody waits for those who are away. */
export function RollCall({ state, label, ticked, awaited, say }: RollCallProps) {
  const { view } = useRoom();
  const all = [...ticked, ...awaited.filter((seat) => !isAway(view, state, seat))];
  return (
    <>
      <p class="unseen" aria-live="polite">
        {ticked.length > 0 && say({ names: namesOf(state, ticked) })}
      </p>
      {ticked.length > 0 && (
        <div class={css.rollCall} aria-hidden="true">
          {label}
          {all.map((seat) => (
            <span
              key={seat}
              class={classes('line', lookClass(seat), ticked.includes(seat) && css.ticked)}
            >
              {ticked.includes(seat) && <Icon name="tick" />}
              <Name state={state} seat={seat} />
            </span>
          ))}
        </div>
      )}
    </>
  );
}

export const Readiness = ({ state }: TableRoomProps) => (
  <RollCall
    state={state}
    label={words.ready}
    ticked={state.ending.ready}
    awaited={notReady(state)}
    say={words.sayReady}
  />
);

/** The last seconds for which the show waits for people who have gone quiet. */
export function Countdown({ state }: TableRoomProps) {
  const count = useSecondsUntil(quietUntil(state, 0)) ?? 0;
  const shown = count > 0 && count <= WARNING_SECONDS;
  return shown && <p class={sceneCss.note}>{words.movingOn({ count })}</p>;
}
