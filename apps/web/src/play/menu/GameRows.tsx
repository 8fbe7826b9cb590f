import {
  asSeenBy,
  type DriveState,
  MAX_SEATS,
  type PlayState,
  playerOf,
  type Seat,
  type TableState,
  tablesIn,
} from '@beetle/engine';
import { lobby } from '../../i18n/compiled/lobby.ts';
import { menu as words } from '../../i18n/compiled/menu.ts';
import { confirmPage } from '../../room/menu/confirm.tsx';
import { useMenu } from '../../room/menu/context.ts';
import { PageRow, Row } from '../../room/menu/Row.tsx';
import { useRoom } from '../../room/session.ts';
import type { Question } from '../../ui/Confirm.tsx';
import { addingComputer } from '../lobby/AddComputer.tsx';

export function PauseRow({ state: { phase, paused } }: { readonly state: PlayState }) {
  const { run } = useMenu();
  if (phase !== 'playing') return null;
  const toggle = () => run({ type: 'pause', paused: !paused });
  return (
    <Row
      icon={paused ? 'play' : 'pause'}
      label={paused ? words.resume : words.pause}
      onPress={toggle}
    />
  );
}

interface EndRowProps {
  readonly state: PlayState;
  readonly askEnd?: Question;
}

export function EndRow({ state: { game }, askEnd = words.askEnd }: EndRowProps) {
  const end = confirmPage({
    question: askEnd,
    command: { type: 'end', game: game?.number },
    allowed: (now) => now.you.host && now.state.phase === 'playing',
    closes: true,
  });
  return <PageRow icon="flag" label={words.end} danger to={end} />;
}

export function AddComputerRow() {
  const room = useRoom();
  const { state, run } = useMenu();
  return (
    <Row
      icon="robot"
      label={lobby.addComputer}
      idle={state.seats.length >= MAX_SEATS[state.kind] || !room.canSend('add-computers')}
      onPress={() => run(addingComputer(state))}
    />
  );
}

interface SeatRowsProps {
  readonly state: TableState | DriveState;
  readonly seat: Seat;
}

function TakeTurn({ state, seat: { id } }: SeatRowsProps) {
  const { run } = useMenu();
  const { phase, game } = state;
  const table = tablesIn(state).find((each) => playerOf(each, id));
  const player = table && playerOf(table, id);
  if (phase !== 'playing' || !game || !player) return null;
  const theirTurn = asSeenBy(table, [id]).turn === id;
  return (
    <Row
      icon="die"
      label={words.takeTurn}
      hint={theirTurn ? words.theirTurn : words.notTheirTurn}
      idle={!theirTurn}
      onPress={() => run({ type: 'roll-for', seat: id, game: game.number, n: player.rolls })}
    />
  );
}

export function PlaySeatRows({ state, seat }: SeatRowsProps) {
  const { you, run } = useMenu();
  if (seat.computer || seat.paper) return null;
  return (
    <>
      {!you.seats.includes(seat.id) && <TakeTurn state={state} seat={seat} />}
      <Row
        icon="auto"
        label={words.autoRoll}
        hint={words.autoRollHint}
        on={seat.auto}
        onPress={() => run({ type: 'auto-roll', seat: seat.id, on: !seat.auto })}
      />
    </>
  );
}
