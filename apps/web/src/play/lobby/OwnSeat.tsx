import { type DriveState, rulesOf, type SeatId, type TableState } from '@beetle/engine';
import { useState } from 'preact/hooks';
import { lookClass } from '../../art/look.ts';
import { WholeBeetle } from '../../art/WholeBeetle.tsx';
import { room as words } from '../../i18n/compiled/room.ts';
import { classes } from '../../platform/classes.ts';
import { lookWords } from '../../room/creature-words.ts';
import { AddPlayer } from '../../room/joining/AddPlayer.tsx';
import { ComeBack } from '../../room/joining/ComeBack.tsx';
import { JoinForm } from '../../room/joining/JoinForm.tsx';
import { Name } from '../../room/Name.tsx';
import { useRoom } from '../../room/session.ts';
import { IconButton } from '../../ui/Icon.tsx';
import { lazyPart } from '../../ui/lazy.tsx';
import * as css from './OwnSeat.module.css';

const LookDialog = lazyPart(async () => (await import('../../room/LookPicker.tsx')).LookDialog);

export interface SeatProps {
  readonly state: TableState | DriveState;
}

/** The way to a seat, or a welcome to the one that this device has. */
export function OwnSeat({ state }: SeatProps) {
  const { view, onDevice } = useRoom();
  const { host, seats, left } = view.you;
  const seat = seats[seats.length - 1];
  if (seat === undefined && !left?.length) {
    return <JoinForm state={state} hint={host && !onDevice ? words.hostMayPlay : ''} />;
  }
  return (
    <>
      {seat !== undefined && <Welcome state={state} seat={seat} />}
      <ComeBack state={state} />
      <AddPlayer state={state} />
    </>
  );
}

function Welcome({ state, seat }: SeatProps & { readonly seat: SeatId }) {
  const rules = rulesOf(state.settings);
  const [choosing, choose] = useState(false);
  return (
    <div class={classes(css.welcome, lookClass(seat))} data-focus="welcome">
      <WholeBeetle class={css.beetle} rules={rules} seat={seat} />
      <p>{words.welcome({ name: <Name state={state} seat={seat} /> })}</p>
      <IconButton icon="pencil" label={lookWords(state).changeLook} onPress={() => choose(true)} />
      {choosing && <LookDialog seat={seat} onClose={() => choose(false)} />}
    </div>
  );
}
