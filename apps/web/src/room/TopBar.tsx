import type { BaseState, RoomState } from '@beetle/engine';
import { useLayoutEffect, useState } from 'preact/hooks';
import { common } from '../i18n/compiled/common.ts';
import { room as words } from '../i18n/compiled/room.ts';
import { openMenu } from '../navigation/open-menu.ts';
import { roomPath } from '../navigation/paths.ts';
import { classes } from '../platform/classes.ts';
import { amendEntry, entry } from '../platform/history.ts';
import { Brand } from '../ui/Brand.tsx';
import { Link } from '../ui/Link.tsx';
import { MuteButton } from '../ui/MuteButton.tsx';
import { knownRooms } from './known-rooms.ts';
import * as pageCss from './page.module.css';
import { lastRoom } from './seated.ts';
import { useRoom } from './session.ts';
import * as css from './TopBar.module.css';
import { useMayTakeOver } from './take-over.ts';

/** What is true of a room in every phase. Its height is fixed, so nothing below it ever moves. */
export function TopBar({
  state,
  watching,
}: {
  readonly state: RoomState;
  readonly watching: boolean;
}) {
  const { code } = useRoom();
  const mayTakeOver = useMayTakeOver();
  return (
    <header class={pageCss.topBar}>
      <Brand title={state.kind === 'drive' ? state.settings.title : ''} />
      <div class={css.topNews} aria-live={mayTakeOver ? 'polite' : 'off'}>
        {mayTakeOver ? <TakeOver /> : <Chips state={state} />}
      </div>
      {watching && <WayBack code={code} />}
      <MuteButton />
      <button
        type="button"
        class={classes('button small', css.menuButton)}
        aria-haspopup="dialog"
        onClick={() => openMenu()}
      >
        {common.menu}
      </button>
    </header>
  );
}

/** For whoever came from the room's own page, or has a place there. A projector's window has neither. */
function WayBack({ code }: { readonly code: string }) {
  const [fromRoom] = useState(() => lastRoom.value === code || entry().fromRoom);
  const [belongs] = useState(() => knownRooms().some((room) => room.code === code));
  useLayoutEffect(() => {
    if (fromRoom) amendEntry({ fromRoom });
  }, []);
  if (!fromRoom && !belongs) return null;
  return (
    <Link to={roomPath(code)} class={classes('button small primary', !fromRoom && css.phonesOnly)}>
      {words.backToGame}
    </Link>
  );
}

function TakeOver() {
  const room = useRoom();
  const takeOver = () => room.canSend('take-over') && room.act({ type: 'take-over' });
  return (
    <button type="button" class="button small primary" onClick={takeOver}>
      {common.takeOver}
    </button>
  );
}

function Chips({ state }: { readonly state: BaseState }) {
  const { code, view, onDevice } = useRoom();
  const watching = view.presence?.watching ?? 0;
  return (
    <div class={classes(css.chips, state.phase === 'playing' && css.inPlay)}>
      {state.seed !== null && (
        <span
          class={classes(css.chip, css.practice)}
          title={words.practiceSeed({ seed: state.seed })}
        >
          {words.practice}
        </span>
      )}
      {watching > 0 && !onDevice && (
        <span class={css.chip}>{words.watching({ count: watching })}</span>
      )}
      {state.phase !== 'lobby' && !onDevice && (
        <span class={classes(css.chip, css.chipCode)} translate={false}>
          {code}
        </span>
      )}
    </div>
  );
}
