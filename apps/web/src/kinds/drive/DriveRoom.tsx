import { isOver, playerOf } from '@beetle/engine';
import { useLayoutEffect, useState } from 'preact/hooks';
import { drive as words } from '../../i18n/compiled/drive.ts';
import { helpers } from '../../i18n/compiled/helpers.ts';
import { lobby } from '../../i18n/compiled/lobby.ts';
import { paper } from '../../i18n/compiled/paper.ts';
import { room as roomWords } from '../../i18n/compiled/room.ts';
import { useTitle } from '../../platform/title.ts';
import { Cheers } from '../../play/cheering/Cheers.tsx';
import { Drawn } from '../../play/drawing/Drawn.tsx';
import { Studio } from '../../play/drawing/Studio.tsx';
import { rollsByHand } from '../../room/seats.ts';
import { useRoom } from '../../room/session.ts';
import { useFocusHome } from '../../ui/focus.ts';
import { Desk } from './desk/Desk.tsx';
import { placesOf } from './hall.ts';
import * as layoutCss from './layout.module.css';
import { HelperSheet } from './paper/HelperSheet.tsx';
import { HallNews } from './player/HallNews.tsx';
import { HallStrip } from './player/HallStrip.tsx';
import { Interval } from './player/Interval.tsx';
import { Lobby } from './player/Lobby.tsx';
import { UnderWay } from './player/UnderWay.tsx';
import { useKeepingTogether, useWaking } from './player/upkeep.ts';
import type { DriveProps } from './props.ts';
import { RollOffs, useRollOffs } from './roll-offs.ts';
import { WayIn } from './WayIn.tsx';

/** A whole drive, for its organiser, its players and anyone who might take a seat. */
export function DriveRoom({ state }: DriveProps) {
  const { code, view } = useRoom();
  const { host, scorer, seats } = view.you;
  const { game, phase, paused } = state;
  const stage = [phase, game?.number].join();
  // A host who plays is taken back to their seat whenever a game begins or ends.
  const [deskAskedAt, askForDesk] = useState<string | null>(null);
  const atDesk = host && (!game || seats.length === 0 || deskAskedAt === stage);
  const onlyScores = !host && !!scorer && seats.length === 0;
  const places = game ? placesOf(game, seats) : [];
  const myTurn = !paused && places.some((place) => rollsByHand(state, view.you, place.table.turn));
  useTitle(myTurn ? lobby.yourTurn : roomWords.title({ code }));
  useFocusHome([stage, seats].join());
  useLayoutEffect(() => void scrollTo(0, 0), [stage, atDesk]);
  useWaking(state);
  useKeepingTogether(state);
  const isTableMate = (seat: number) => places.some((place) => playerOf(place.table, seat));
  const Screen = phase === 'playing' ? UnderWay : Interval;
  return (
    <RollOffs.Provider value={useRollOffs(game?.number)}>
      {game && (
        <HallStrip state={state} game={game} atDesk={atDesk}>
          {host && seats.length > 0 && (
            <button
              type="button"
              class="button small"
              onClick={() => askForDesk(atDesk ? null : stage)}
            >
              {atDesk ? words.toSeat : words.toDesk}
            </button>
          )}
        </HallStrip>
      )}
      <Drawn state={state} trusts={(seat) => host || isTableMate(seat)}>
        {atDesk && <Desk state={state} />}
        {onlyScores && <Helping state={state} />}
        {!atDesk &&
          !onlyScores &&
          (game ? <Screen state={state} game={game} /> : <Lobby state={state} />)}
      </Drawn>
      {game && state.settings.drawing && (
        <Studio state={state} places={places.filter(({ player }) => !player.paper)} />
      )}
      <Cheers state={state} />
      <HallNews state={state} />
    </RollOffs.Provider>
  );
}

/** The page of a helper who has no seat. */
const Helping = ({ state }: DriveProps) => (
  <main class={layoutCss.drive}>
    <h1 class="unseen">{paper.scores}</h1>
    <HelperSheet state={state} />
    {!isOver(state) && (
      <details>
        <summary>{helpers.playToo}</summary>
        <WayIn state={state} />
      </details>
    )}
  </main>
);
