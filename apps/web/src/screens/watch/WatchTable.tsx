import { RULE_SETS, type TableState } from '@beetle/engine';
import { classes } from '../../components/classes.ts';
import { RoomCode } from '../../components/Invite.tsx';
import { Link } from '../../components/Link.tsx';
import { QrCode } from '../../components/QrCode.tsx';
import { RulesCard } from '../../components/Rules.tsx';
import { Seats } from '../../components/Seats.tsx';
import { roomPath } from '../../state/paths.ts';
import { useRoom } from '../../state/room.ts';
import { useTitle } from '../../state/title.ts';
import { watch as words } from '../../words/watch.ts';
import { Announcer } from '../table/Announcer.tsx';
import { Board } from '../table/Board.tsx';
import { Result } from '../table/Result.tsx';
import '../../styles/watch.css';

interface WatchProps {
  readonly state: TableState;
}

/** A single table on a projector: the way in and the rules stay up beside the game. */
export function WatchTable({ state }: WatchProps) {
  useTitle(words.title(useRoom().code));
  return (
    <main class={classes('watch', !state.game && 'watch-lobby')}>
      <div class="stage">
        <Phase state={state} />
      </div>
      <Poster />
      <RulesCard rules={RULE_SETS[state.game?.rules ?? state.settings.rules]} />
      <Announcer state={state} />
    </main>
  );
}

function Phase({ state }: WatchProps) {
  const { game } = state;
  if (!game) return <Seats lobby={state} rules={RULE_SETS[state.settings.rules]} />;
  const Screen = state.phase === 'playing' ? Board : Result;
  return <Screen state={state} game={game} />;
}

function Poster() {
  const { code, link } = useRoom();
  return (
    <section class="card poster">
      <h2>{words.scan}</h2>
      <div class="frame">
        <QrCode text={link} />
      </div>
      <RoomCode />
      <Link to={roomPath(code)} class="room-link">
        {link}
      </Link>
    </section>
  );
}
