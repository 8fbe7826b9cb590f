import { rulesOf } from '@beetle/engine';
import { paper } from '../../../i18n/compiled/paper.ts';
import { room as roomWords } from '../../../i18n/compiled/room.ts';
import { classes } from '../../../platform/classes.ts';
import { Play } from '../../../play/board/Play.tsx';
import { WaitingList } from '../../../play/board/WaitingList.tsx';
import { RulesCard } from '../../../play/rules/Rules.tsx';
import { useRoom } from '../../../room/session.ts';
import { hasPhonePlayers, placesOf } from '../hall.ts';
import * as layoutCss from '../layout.module.css';
import { Overview } from '../Overview.tsx';
import type { DriveGameProps } from '../props.ts';
import { WayIn } from '../WayIn.tsx';
import { SharedPlay } from './SharedPlay.tsx';

/** A game, for a device with one seat in it, several or none. */
export function UnderWay({ state, game }: DriveGameProps) {
  const { seats } = useRoom().view.you;
  const places = placesOf(game, seats).filter(({ player }) => !player.paper);
  const [place, other] = places;
  if (!place) return <Outside state={state} game={game} />;
  const late = seats.filter((seat) => placesOf(game, [seat]).length === 0);
  const note = <WaitingList state={state} seats={late} />;
  return other ? (
    <SharedPlay state={state} places={places}>
      {note}
    </SharedPlay>
  ) : (
    <Play state={state} game={place.table} player={place.player}>
      {note}
    </Play>
  );
}

function Outside({ state, game }: DriveGameProps) {
  const { code, view } = useRoom();
  const [onPaper] = placesOf(game, view.you.seats);
  return (
    <main class={layoutCss.drive}>
      <div class={layoutCss.column}>
        {view.you.seats.length > 0 ? (
          <h1 class={classes('card', layoutCss.notice)}>
            {onPaper ? paper.thisGame({ table: onPaper.number }) : roomWords.seatedForNext}
          </h1>
        ) : (
          <h1 class="unseen">{roomWords.title({ code })}</h1>
        )}
        <WayIn state={state} />
        {!state.view && hasPhonePlayers(game) && <Overview state={state} game={game} />}
      </div>
      <div class={layoutCss.column}>
        <RulesCard rules={rulesOf(game)} />
      </div>
    </main>
  );
}
