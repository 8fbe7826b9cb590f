import { isOver, standingsOf } from '@beetle/engine';
import { Checked } from '../../check/Badge.tsx';
import { Awards } from '../../components/Awards.tsx';
import { Leaderboard } from '../../components/Leaderboard.tsx';
import { Link } from '../../components/Link.tsx';
import { Name } from '../../components/Name.tsx';
import type { DriveGameProps, DriveProps } from '../../components/props.ts';
import { Victory } from '../../play/Victory.tsx';
import { WaitForHost } from '../../play/WaitForHost.tsx';
import { urlOf } from '../../state/base.ts';
import { csvPath, resultsPath } from '../../state/paths.ts';
import { useRoom } from '../../state/room.ts';
import { drive as words } from '../../words/drive.ts';
import { table } from '../../words/table.ts';
import { Directions } from './Directions.tsx';
import { placesOf } from './hall.ts';
import { MainAction } from './MainAction.tsx';
import { ScoreCard } from './ScoreCard.tsx';
import { WayIn } from './UnderWay.tsx';

const LEADERS = 5;

/** After a game: who won it, where to sit next or how the drive ended, and the scores. */
export function Interval({ state, game }: DriveGameProps) {
  const { host, seats, left = [] } = useRoom().view.you;
  const over = isOver(state);
  const standings = standingsOf(state);
  const own = standings.filter(({ seat }) => seats.includes(seat) || left.includes(seat));
  return (
    <main class="drive">
      <div class="drive-column">
        <Outcome state={state} game={game} />
        {over &&
          own.map(({ seat, rank }) => (
            <p key={seat} class="card drive-notice">
              {table.came(<Name lobby={state} seat={seat} />, rank)}
            </p>
          ))}
        {!over &&
          (seats.length > 0 ? <Directions state={state} game={game} /> : <WayIn state={state} />)}
      </div>
      <div class="drive-column">
        {own.map((row) => (
          <ScoreCard key={row.seat} state={state} standing={row} of={standings.length} />
        ))}
        <Scores state={state} />
        {!over && seats.length > 0 && <WayIn state={state} />}
        {!over && !host && <WaitForHost />}
      </div>
      <div class="dock">{host && <MainAction state={state} />}</div>
    </main>
  );
}

/** How the game ended, and whether its dice were sound. */
export const Outcome = ({ state, game }: DriveGameProps) => (
  <>
    <Winner state={state} game={game} />
    <Checked game={game.number} />
  </>
);

/** The whole hall's "Beetle!", whichever table it came from. */
function Winner({ state, game }: DriveGameProps) {
  const { winner } = game;
  if (!winner) return <h1 class="card no-winner">{table.noWinner}</h1>;
  const [place] = placesOf(game, [winner.seat]);
  // A winner who has since been removed is at no table.
  const at = place?.table ?? { ...game, players: [], turn: null, since: 0, recent: [] };
  return <Victory state={state} game={at} winner={winner} />;
}

/** The top of the leaderboard, and after the last game the awards and the results. */
export function Scores({ state }: DriveProps) {
  const { code, view } = useRoom();
  const over = isOver(state);
  return (
    <>
      {over && <Awards state={state} />}
      <Leaderboard state={state} limit={LEADERS} highlight={view.you.seats} />
      {over && (
        <div class="drive-buttons">
          <Link to={resultsPath(code)} class="button primary">
            {words.results}
          </Link>
          {view.you.host && (
            <a class="button" href={urlOf(csvPath(code))} download>
              {words.csv}
            </a>
          )}
        </div>
      )}
    </>
  );
}
