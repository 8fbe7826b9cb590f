import { areCupsDown, type DiceState, mayHoldDice, type SeatId } from '@beetle/engine';
import { dice as words } from '../../i18n/compiled/dice.ts';
import { Name } from '../../room/Name.tsx';
import { useRoom } from '../../room/session.ts';
import { useCueOnChange } from './Announcer.tsx';
import { CupsTray, LastLift } from './cups/CupsTray.tsx';
import { DiceTable, type DiceTableProps } from './DiceTable.tsx';
import type { Holds } from './holds.ts';
import { BeginPad, Pad } from './pad/Pad.tsx';
import { type Heading, lastThrowIn, Tray } from './Tray.tsx';

/** Another program may shake a cup whatever the settings, and somebody has to lift it. */
export const usesCups = (state: DiceState): boolean => state.settings.cups || areCupsDown(state);

interface RoomTableProps extends Pick<DiceTableProps, 'people' | 'check' | 'opening' | 'controls'> {
  readonly state: DiceState;
  readonly holds?: Holds | undefined;
  /** The seat whose cup this screen may look under. */
  readonly looker?: SeatId | undefined;
}

/** A room's dice or cups, and its score pad. */
export function RoomTable({ state, holds, looker, ...rest }: RoomTableProps) {
  const { seats, host } = useRoom().view.you;
  const mayWrite = host || seats.length > 0;
  const keepsScore = state.pad.rows.length > 0 || (state.settings.turns && mayWrite);
  const showsCups = usesCups(state) || state.liftOnShow;
  return (
    <DiceTable
      {...rest}
      state={state}
      history={state.history}
      tray={
        showsCups ? (
          <CupsTray state={state} looker={looker} />
        ) : (
          <RoomTray state={state} holds={holds} />
        )
      }
      pad={keepsScore ? <Pad state={state} mayWrite={mayWrite} /> : mayWrite && <BeginPad />}
      keepsScore={keepsScore}
      earlier={<LastLift state={state} />}
    />
  );
}

function RoomTray({ state, holds }: Pick<RoomTableProps, 'state' | 'holds'>) {
  const { seats } = useRoom().view.you;
  const { turn, history } = state;
  useCueOnChange(turn, turn !== null && seats.includes(turn) && 'turn');
  const name = history[0] && <Name state={state} seat={history[0].seat} />;
  const heading =
    turn === null ? lastThrowIn(state, words.threw({ name })) : turnHeading(state, turn, seats);
  return (
    <>
      <Tray dice={state} heading={heading} pickedUp={!mayHoldDice(state)} holds={holds} />
      <p class="unseen" aria-live="polite">
        {turn !== null && heading.deed}
      </p>
    </>
  );
}

/** A shared device always says the name. */
function turnHeading(state: DiceState, seat: SeatId, own: readonly SeatId[]): Heading {
  const { turnThrows: number, settings, count } = state;
  const isOwn = own.length === 1 && own[0] === seat;
  const most = settings.throwsPerTurn;
  const thrown = most > 0 ? words.throwOf({ number, most }) : words.throwNumber({ number });
  return {
    seat,
    deed: isOwn ? words.yourTurn : words.turnOf({ name: <Name state={state} seat={seat} /> }),
    tally: number > 0 ? thrown : words.count({ count }),
  };
}
