import { playsOnPaper, type SeatId } from '@beetle/engine';
import { useLayoutEffect, useState } from 'preact/hooks';
import { paper as words } from '../../../i18n/compiled/paper.ts';
import { useElapsed } from '../../../platform/timeout.ts';
import { gameWords } from '../../../room/creature-words.ts';
import { nameOf } from '../../../room/Name.tsx';
import { useRoom } from '../../../room/session.ts';
import { useTrouble } from '../../../room/trouble.ts';
import { ARMED_AFTER_MS } from '../../../ui/Confirm.tsx';
import { Dialog } from '../../../ui/Dialog.tsx';
import { placesOf } from '../hall.ts';
import { Chair, Plan } from '../menu/Plan.tsx';
import type { DriveGameProps } from '../props.ts';
import * as css from './StopButton.module.css';

/** For when a paper player shouts: one tap stops every phone, and asks who it was. */
export function StopButton({ state, game, small }: DriveGameProps & { readonly small?: boolean }) {
  const room = useRoom();
  const [asking, ask] = useState(false);
  // Another helper may have called it a false alarm.
  useLayoutEffect(() => void (state.paused || ask(false)), [state.paused]);
  function stop() {
    if (!state.paused) room.act({ type: 'pause', paused: true });
    ask(true);
  }
  return (
    <>
      <button
        type="button"
        class={small ? 'button primary small' : 'button primary big'}
        aria-haspopup="dialog"
        onClick={stop}
      >
        {small ? words.stopBriefly : state.paused ? words.nameWinner : words.stop}
      </button>
      {asking && <WhoShouted state={state} game={game} onClose={() => ask(false)} />}
    </>
  );
}

function WhoShouted({ state, game, onClose }: DriveGameProps & { onClose(): void }) {
  const room = useRoom();
  const armed = useElapsed(ARMED_AFTER_MS);
  const isOnPaper = (seat: SeatId) =>
    placesOf(game, [seat]).some(({ player }) => playsOnPaper(player));
  const call = (seat: SeatId) => room.act({ type: 'call', seat, game: game.number });
  const resume = () => armed && room.act({ type: 'pause', paused: false }, onClose);
  const chair = (seat: SeatId) => (
    <Chair
      key={seat}
      state={state}
      seat={seat}
      label={words.shouted({ name: nameOf(state, seat) })}
      isReady={armed && room.canSend('call')}
      onPress={() => call(seat)}
    />
  );
  return (
    <Dialog title={gameWords(state).whoShouted} alert={useTrouble()} onClose={onClose}>
      <div class={css.who}>
        <p>{words.checkCard}</p>
        <button type="button" class="button" aria-disabled={!armed} onClick={resume}>
          {words.falseAlarm}
        </button>
        <Plan state={state} only={isOnPaper} chairs={(seats) => seats.map(chair)} />
      </div>
    </Dialog>
  );
}
