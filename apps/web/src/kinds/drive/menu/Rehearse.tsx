import { type BaseState, MAX_SEATS, type SeatId } from '@beetle/engine';
import { useState } from 'preact/hooks';
import { organiser as words } from '../../../i18n/compiled/organiser.ts';
import { wordRefusal } from '../../../i18n/refusal.ts';
import { PasswordForm } from '../../../room/host-password/PasswordForm.tsx';
import { useHosting } from '../../../room/hosting.ts';
import { useMenu } from '../../../room/menu/context.ts';
import { PageRow, Pair, Row, Status } from '../../../room/menu/Row.tsx';
import { useRoom } from '../../../room/session.ts';
import { Confirm } from '../../../ui/Confirm.tsx';
import { ErrorLine } from '../../../ui/Message.tsx';
import type { DriveProps } from '../props.ts';
import { computerNames, sendAll } from './computers.ts';
import { drivePage } from './drive-page.tsx';

const BATCHES = [1, 8, 40];

const computersIn = ({ seats }: BaseState): SeatId[] =>
  seats.filter(({ computer }) => computer).map(({ id }) => id);

function AddComputers({ state }: DriveProps) {
  const room = useRoom();
  const { run } = useMenu();
  const free = MAX_SEATS.drive - state.seats.length;
  const taken = state.seats.map(({ name }) => name);
  const adder = (count: number, label: string) => (
    <Row
      key={label}
      icon="robot"
      label={label}
      idle={count === 0 || count > free || !room.canSend('add-computers')}
      onPress={() => run({ type: 'add-computers', names: computerNames(count, taken) })}
    />
  );
  return (
    <Pair>
      {BATCHES.map((count) => adder(count, words.add({ count })))}
      {adder(free, words.fill)}
      <Status>
        {words.computers({ count: computersIn(state).length, seats: state.seats.length })}
      </Status>
    </Pair>
  );
}

function RemoveComputers({ state }: DriveProps) {
  const room = useRoom();
  const { back } = useMenu();
  const [busy, setBusy] = useState(false);
  const [failure, setFailure] = useState('');
  const seats = computersIn(state);
  async function agree() {
    if (!room.canSend('remove')) return;
    setBusy(true);
    const outcomes = await sendAll(seats, (seat) => room.send({ type: 'remove', seat }));
    // A seat that another organiser removed first has gone all the same.
    const [refusal] = outcomes.flatMap((each) => (each.ok || each.code === 'no-seat' ? [] : each));
    setBusy(false);
    if (refusal) setFailure(wordRefusal(refusal));
    else back();
  }
  if (busy) return <p class="aside">{words.removing({ count: seats.length })}</p>;
  return (
    <>
      <Confirm question={words.askRemoveAll} onYes={() => void agree()} onNo={back} />
      <ErrorLine>{failure}</ErrorLine>
    </>
  );
}

const removePage = drivePage(
  () => words.askRemoveAll.title,
  RemoveComputers,
  (state) => computersIn(state).length > 0,
);

function Rehearse({ state }: DriveProps) {
  const { busy, error, question, host } = useHosting();
  const { onDevice } = useRoom();
  return (
    <>
      <AddComputers state={state} />
      <PageRow icon="close" label={words.removeAll} danger to={removePage} />
      <p class="aside">{words.scoresStay}</p>
      <Row
        icon="door"
        label={words.fresh}
        hint={words.freshHint}
        idle={busy}
        onPress={() =>
          host({ kind: 'drive', onDevice, ...state.settings, games: state.chosenGames })
        }
      />
      <ErrorLine>{error}</ErrorLine>
      {question && <PasswordForm question={question} />}
    </>
  );
}

export const rehearsePage = drivePage(() => words.rehearse, Rehearse);
