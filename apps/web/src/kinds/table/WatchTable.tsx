import { rulesOf } from '@beetle/engine';
import { watch as words } from '../../i18n/compiled/watch.ts';
import { roomPath } from '../../navigation/paths.ts';
import { classes } from '../../platform/classes.ts';
import { useTitle } from '../../platform/title.ts';
import { Cheers } from '../../play/cheering/Cheers.tsx';
import { Commentary } from '../../play/commentary/Commentary.tsx';
import { Drawn } from '../../play/drawing/Drawn.tsx';
import { Spotlight } from '../../play/drawing/Spotlight.tsx';
import { Brief } from '../../play/ending/Brief.tsx';
import { SettingsInForce } from '../../play/lobby/SettingsInForce.tsx';
import { RulesCard } from '../../play/rules/Rules.tsx';
import { RoomCode, RoomLink } from '../../room/inviting/Invite.tsx';
import { Poster } from '../../room/inviting/Poster.tsx';
import { RecallToLastRoom } from '../../room/Recall.tsx';
import { useRoom } from '../../room/session.ts';
import { Link } from '../../ui/Link.tsx';
import { Board } from './Board.tsx';
import { Ending, useScene } from './ending/Ending.tsx';
import { Rematch } from './ending/Rematch.tsx';
import { onlyTable } from './game-for.ts';
import { Latecomers } from './Latecomers.tsx';
import type { TableRoomProps } from './props.ts';
import { Seats } from './Seats.tsx';
import * as stageCss from './stage.module.css';
import { Tally } from './Tally.tsx';
import * as css from './WatchTable.module.css';

/** A single table on a projector: the way in and the rules stay up, except during the show. */
export function WatchTable({ state }: TableRoomProps) {
  const title = words.title({ code: useRoom().code });
  const rules = rulesOf((state.phase === 'playing' && state.game) || state.settings);
  const isShow = useScene(state) !== null;
  useTitle(title);
  return (
    <main class={classes(css.watch, !state.game && css.lobby, isShow && css.show)}>
      {!state.game && <h1 class="unseen">{title}</h1>}
      <div class={classes(stageCss.stage, css.scene)}>
        <Drawn state={state}>
          <Phase state={state} />
        </Drawn>
      </div>
      {!isShow && <WayIn state={state} />}
      {!isShow && <RulesCard class={css.rulesCard} rules={rules} />}
      <Spotlight class={css.spotlight} state={state} />
      <Commentary state={state} momentOf={onlyTable} />
      <Cheers state={state} />
      <RecallToLastRoom />
    </main>
  );
}

function Phase({ state }: TableRoomProps) {
  const { game } = state;
  if (!game) {
    return (
      <>
        <Seats layout="poster" state={state} rules={rulesOf(state.settings)} />
        <SettingsInForce class={css.inForce} settings={state.settings} />
      </>
    );
  }
  if (state.phase === 'finished')
    return (
      <>
        <Ending state={state} game={game} />
        <Rematch state={state} game={game} />
      </>
    );
  return (
    <>
      <Board state={state} game={game} />
      <div class={stageCss.footnotes}>
        <Brief terms={game} />
        <Tally state={state} />
        <Latecomers state={state} game={game} />
      </div>
    </>
  );
}

function WayIn({ state }: TableRoomProps) {
  const { code } = useRoom();
  return (
    <Poster state={state} class={css.poster}>
      <RoomCode />
      <Link to={roomPath(code)} class={css.link}>
        <RoomLink class="room-link" />
      </Link>
    </Poster>
  );
}
